// Written by doxybind. Do not edit: change the configuration and generate it again.

//! A [`Mock`] for each function. See [`crate::testing`].

#![allow(non_snake_case)]
use std::ffi::*;
use super::sys::{self, *};
use crate::testing::Mock;

/// The mock of [`array_3d_create`](crate::driver::array_3d_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn array_3d_create() -> Mock<
    unsafe extern "C" fn(
        pHandle: *mut CUarray,
        pAllocateArray: *const CUDA_ARRAY3D_DESCRIPTOR,
    ) -> CUresult,
    super::Array3dCreateError,
> {
    Mock::new(&sys::cuArray3DCreate)
}

/// The mock of [`array_3d_get_descriptor`](crate::driver::array_3d_get_descriptor()).
#[cfg(feature = "driver")]
#[inline]
pub fn array_3d_get_descriptor() -> Mock<
    unsafe extern "C" fn(
        pArrayDescriptor: *mut CUDA_ARRAY3D_DESCRIPTOR,
        hArray: CUarray,
    ) -> CUresult,
    super::Array3dGetDescriptorError,
> {
    Mock::new(&sys::cuArray3DGetDescriptor)
}

/// The mock of [`array_create`](crate::driver::array_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn array_create() -> Mock<
    unsafe extern "C" fn(
        pHandle: *mut CUarray,
        pAllocateArray: *const CUDA_ARRAY_DESCRIPTOR,
    ) -> CUresult,
    super::ArrayCreateError,
> {
    Mock::new(&sys::cuArrayCreate)
}

/// The mock of [`array_destroy`](crate::driver::array_destroy()).
#[inline]
pub fn array_destroy() -> Mock<
    unsafe extern "C" fn(hArray: CUarray) -> CUresult,
    super::ArrayDestroyError,
> {
    Mock::new(&sys::cuArrayDestroy)
}

/// The mock of [`array_get_descriptor`](crate::driver::array_get_descriptor()).
#[cfg(feature = "driver")]
#[inline]
pub fn array_get_descriptor() -> Mock<
    unsafe extern "C" fn(
        pArrayDescriptor: *mut CUDA_ARRAY_DESCRIPTOR,
        hArray: CUarray,
    ) -> CUresult,
    super::ArrayGetDescriptorError,
> {
    Mock::new(&sys::cuArrayGetDescriptor)
}

/// The mock of [`array_get_memory_requirements`](crate::driver::array_get_memory_requirements()).
#[cfg(feature = "driver")]
#[inline]
pub fn array_get_memory_requirements() -> Mock<
    unsafe extern "C" fn(
        memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS,
        array: CUarray,
        device: CUdevice,
    ) -> CUresult,
    super::ArrayGetMemoryRequirementsError,
> {
    Mock::new(&sys::cuArrayGetMemoryRequirements)
}

/// The mock of [`array_get_plane`](crate::driver::array_get_plane()).
#[cfg(feature = "driver")]
#[inline]
pub fn array_get_plane() -> Mock<
    unsafe extern "C" fn(
        pPlaneArray: *mut CUarray,
        hArray: CUarray,
        planeIdx: c_uint,
    ) -> CUresult,
    super::ArrayGetPlaneError,
> {
    Mock::new(&sys::cuArrayGetPlane)
}

/// The mock of [`array_get_sparse_properties`](crate::driver::array_get_sparse_properties()).
#[cfg(feature = "driver")]
#[inline]
pub fn array_get_sparse_properties() -> Mock<
    unsafe extern "C" fn(
        sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
        array: CUarray,
    ) -> CUresult,
    super::ArrayGetSparsePropertiesError,
> {
    Mock::new(&sys::cuArrayGetSparseProperties)
}

/// The mock of [`checkpoint_operation_complete`](crate::driver::checkpoint_operation_complete()).
#[cfg(feature = "driver")]
#[inline]
pub fn checkpoint_operation_complete() -> Mock<
    unsafe extern "C" fn(handle: CUcheckpointOperationHandle) -> CUresult,
    super::CheckpointOperationCompleteError,
> {
    Mock::new(&sys::cuCheckpointOperationComplete)
}

/// The mock of [`checkpoint_process_checkpoint`](crate::driver::checkpoint_process_checkpoint()).
#[cfg(feature = "driver")]
#[inline]
pub fn checkpoint_process_checkpoint() -> Mock<
    unsafe extern "C" fn(pid: c_int, args: *mut CUcheckpointCheckpointArgs) -> CUresult,
    super::CheckpointProcessCheckpointError,
> {
    Mock::new(&sys::cuCheckpointProcessCheckpoint)
}

/// The mock of [`checkpoint_process_get_restore_thread_id`](crate::driver::checkpoint_process_get_restore_thread_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn checkpoint_process_get_restore_thread_id() -> Mock<
    unsafe extern "C" fn(pid: c_int, tid: *mut c_int) -> CUresult,
    super::CheckpointProcessGetRestoreThreadIdError,
> {
    Mock::new(&sys::cuCheckpointProcessGetRestoreThreadId)
}

/// The mock of [`checkpoint_process_get_state`](crate::driver::checkpoint_process_get_state()).
#[cfg(feature = "driver")]
#[inline]
pub fn checkpoint_process_get_state() -> Mock<
    unsafe extern "C" fn(pid: c_int, state: *mut CUprocessState) -> CUresult,
    super::CheckpointProcessGetStateError,
> {
    Mock::new(&sys::cuCheckpointProcessGetState)
}

/// The mock of [`checkpoint_process_lock`](crate::driver::checkpoint_process_lock()).
#[cfg(feature = "driver")]
#[inline]
pub fn checkpoint_process_lock() -> Mock<
    unsafe extern "C" fn(pid: c_int, args: *mut CUcheckpointLockArgs) -> CUresult,
    super::CheckpointProcessLockError,
> {
    Mock::new(&sys::cuCheckpointProcessLock)
}

/// The mock of [`checkpoint_process_restore`](crate::driver::checkpoint_process_restore()).
#[cfg(feature = "driver")]
#[inline]
pub fn checkpoint_process_restore() -> Mock<
    unsafe extern "C" fn(pid: c_int, args: *mut CUcheckpointRestoreArgs) -> CUresult,
    super::CheckpointProcessRestoreError,
> {
    Mock::new(&sys::cuCheckpointProcessRestore)
}

/// The mock of [`checkpoint_process_unlock`](crate::driver::checkpoint_process_unlock()).
#[cfg(feature = "driver")]
#[inline]
pub fn checkpoint_process_unlock() -> Mock<
    unsafe extern "C" fn(pid: c_int, args: *mut CUcheckpointUnlockArgs) -> CUresult,
    super::CheckpointProcessUnlockError,
> {
    Mock::new(&sys::cuCheckpointProcessUnlock)
}

/// The mock of [`coredump_deregister_complete_callback`](crate::driver::coredump_deregister_complete_callback()).
#[cfg(feature = "driver")]
#[inline]
pub fn coredump_deregister_complete_callback() -> Mock<
    unsafe extern "C" fn(callback: CUcoredumpCallbackHandle) -> CUresult,
    super::CoredumpDeregisterCompleteCallbackError,
> {
    Mock::new(&sys::cuCoredumpDeregisterCompleteCallback)
}

/// The mock of [`coredump_deregister_start_callback`](crate::driver::coredump_deregister_start_callback()).
#[cfg(feature = "driver")]
#[inline]
pub fn coredump_deregister_start_callback() -> Mock<
    unsafe extern "C" fn(callback: CUcoredumpCallbackHandle) -> CUresult,
    super::CoredumpDeregisterStartCallbackError,
> {
    Mock::new(&sys::cuCoredumpDeregisterStartCallback)
}

/// The mock of [`coredump_get_attribute`](crate::driver::coredump_get_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn coredump_get_attribute() -> Mock<
    unsafe extern "C" fn(
        attrib: CUcoredumpSettings,
        value: *mut c_void,
        size: *mut usize,
    ) -> CUresult,
    super::CoredumpGetAttributeError,
> {
    Mock::new(&sys::cuCoredumpGetAttribute)
}

/// The mock of [`coredump_get_attribute_global`](crate::driver::coredump_get_attribute_global()).
#[cfg(feature = "driver")]
#[inline]
pub fn coredump_get_attribute_global() -> Mock<
    unsafe extern "C" fn(
        attrib: CUcoredumpSettings,
        value: *mut c_void,
        size: *mut usize,
    ) -> CUresult,
    super::CoredumpGetAttributeGlobalError,
> {
    Mock::new(&sys::cuCoredumpGetAttributeGlobal)
}

/// The mock of [`coredump_register_complete_callback`](crate::driver::coredump_register_complete_callback()).
#[cfg(feature = "driver")]
#[inline]
pub fn coredump_register_complete_callback() -> Mock<
    unsafe extern "C" fn(
        callback: CUcoredumpStatusCallback,
        userData: *mut c_void,
        callbackOut: *mut CUcoredumpCallbackHandle,
    ) -> CUresult,
    super::CoredumpRegisterCompleteCallbackError,
> {
    Mock::new(&sys::cuCoredumpRegisterCompleteCallback)
}

/// The mock of [`coredump_register_start_callback`](crate::driver::coredump_register_start_callback()).
#[cfg(feature = "driver")]
#[inline]
pub fn coredump_register_start_callback() -> Mock<
    unsafe extern "C" fn(
        callback: CUcoredumpStatusCallback,
        userData: *mut c_void,
        callbackOut: *mut CUcoredumpCallbackHandle,
    ) -> CUresult,
    super::CoredumpRegisterStartCallbackError,
> {
    Mock::new(&sys::cuCoredumpRegisterStartCallback)
}

/// The mock of [`coredump_set_attribute`](crate::driver::coredump_set_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn coredump_set_attribute() -> Mock<
    unsafe extern "C" fn(
        attrib: CUcoredumpSettings,
        value: *mut c_void,
        size: *mut usize,
    ) -> CUresult,
    super::CoredumpSetAttributeError,
> {
    Mock::new(&sys::cuCoredumpSetAttribute)
}

/// The mock of [`coredump_set_attribute_global`](crate::driver::coredump_set_attribute_global()).
#[cfg(feature = "driver")]
#[inline]
pub fn coredump_set_attribute_global() -> Mock<
    unsafe extern "C" fn(
        attrib: CUcoredumpSettings,
        value: *mut c_void,
        size: *mut usize,
    ) -> CUresult,
    super::CoredumpSetAttributeGlobalError,
> {
    Mock::new(&sys::cuCoredumpSetAttributeGlobal)
}

/// The mock of [`ctx_attach`](crate::driver::ctx_attach()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_attach() -> Mock<
    unsafe extern "C" fn(pctx: *mut CUcontext, flags: c_uint) -> CUresult,
    super::CtxAttachError,
> {
    Mock::new(&sys::cuCtxAttach)
}

/// The mock of [`ctx_create`](crate::driver::ctx_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_create() -> Mock<
    unsafe extern "C" fn(
        pctx: *mut CUcontext,
        ctxCreateParams: *mut CUctxCreateParams,
        flags: c_uint,
        dev: CUdevice,
    ) -> CUresult,
    super::CtxCreateError,
> {
    Mock::new(&sys::cuCtxCreate)
}

/// The mock of [`ctx_destroy`](crate::driver::ctx_destroy()).
#[inline]
pub fn ctx_destroy() -> Mock<
    unsafe extern "C" fn(ctx: CUcontext) -> CUresult,
    super::CtxDestroyError,
> {
    Mock::new(&sys::cuCtxDestroy)
}

/// The mock of [`ctx_detach`](crate::driver::ctx_detach()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_detach() -> Mock<
    unsafe extern "C" fn(ctx: CUcontext) -> CUresult,
    super::CtxDetachError,
> {
    Mock::new(&sys::cuCtxDetach)
}

/// The mock of [`ctx_disable_peer_access`](crate::driver::ctx_disable_peer_access()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_disable_peer_access() -> Mock<
    unsafe extern "C" fn(peerContext: CUcontext) -> CUresult,
    super::CtxDisablePeerAccessError,
> {
    Mock::new(&sys::cuCtxDisablePeerAccess)
}

/// The mock of [`ctx_enable_peer_access`](crate::driver::ctx_enable_peer_access()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_enable_peer_access() -> Mock<
    unsafe extern "C" fn(peerContext: CUcontext, Flags: c_uint) -> CUresult,
    super::CtxEnablePeerAccessError,
> {
    Mock::new(&sys::cuCtxEnablePeerAccess)
}

/// The mock of [`ctx_from_green_ctx`](crate::driver::ctx_from_green_ctx()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_from_green_ctx() -> Mock<
    unsafe extern "C" fn(pContext: *mut CUcontext, hCtx: CUgreenCtx) -> CUresult,
    super::CtxFromGreenCtxError,
> {
    Mock::new(&sys::cuCtxFromGreenCtx)
}

/// The mock of [`ctx_get_api_version`](crate::driver::ctx_get_api_version()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_api_version() -> Mock<
    unsafe extern "C" fn(ctx: CUcontext, version: *mut c_uint) -> CUresult,
    super::CtxGetApiVersionError,
> {
    Mock::new(&sys::cuCtxGetApiVersion)
}

/// The mock of [`ctx_get_cache_config`](crate::driver::ctx_get_cache_config()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_cache_config() -> Mock<
    unsafe extern "C" fn(pconfig: *mut CUfunc_cache) -> CUresult,
    super::CtxGetCacheConfigError,
> {
    Mock::new(&sys::cuCtxGetCacheConfig)
}

/// The mock of [`ctx_get_current`](crate::driver::ctx_get_current()).
#[inline]
pub fn ctx_get_current() -> Mock<
    unsafe extern "C" fn(pctx: *mut CUcontext) -> CUresult,
    super::CtxGetCurrentError,
> {
    Mock::new(&sys::cuCtxGetCurrent)
}

/// The mock of [`ctx_get_dev_resource`](crate::driver::ctx_get_dev_resource()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_dev_resource() -> Mock<
    unsafe extern "C" fn(
        hCtx: CUcontext,
        resource: *mut CUdevResource,
        type_: CUdevResourceType,
    ) -> CUresult,
    super::CtxGetDevResourceError,
> {
    Mock::new(&sys::cuCtxGetDevResource)
}

/// The mock of [`ctx_get_device`](crate::driver::ctx_get_device()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_device() -> Mock<
    unsafe extern "C" fn(device: *mut CUdevice) -> CUresult,
    super::CtxGetDeviceError,
> {
    Mock::new(&sys::cuCtxGetDevice)
}

/// The mock of [`ctx_get_device_v2`](crate::driver::ctx_get_device_v2()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_device_v2() -> Mock<
    unsafe extern "C" fn(device: *mut CUdevice, ctx: CUcontext) -> CUresult,
    super::CtxGetDeviceV2Error,
> {
    Mock::new(&sys::cuCtxGetDevice_v2)
}

/// The mock of [`ctx_get_exec_affinity`](crate::driver::ctx_get_exec_affinity()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_exec_affinity() -> Mock<
    unsafe extern "C" fn(
        pExecAffinity: *mut CUexecAffinityParam,
        type_: CUexecAffinityType,
    ) -> CUresult,
    super::CtxGetExecAffinityError,
> {
    Mock::new(&sys::cuCtxGetExecAffinity)
}

/// The mock of [`ctx_get_flags`](crate::driver::ctx_get_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_flags() -> Mock<
    unsafe extern "C" fn(flags: *mut c_uint) -> CUresult,
    super::CtxGetFlagsError,
> {
    Mock::new(&sys::cuCtxGetFlags)
}

/// The mock of [`ctx_get_id`](crate::driver::ctx_get_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_id() -> Mock<
    unsafe extern "C" fn(ctx: CUcontext, ctxId: *mut c_ulonglong) -> CUresult,
    super::CtxGetIdError,
> {
    Mock::new(&sys::cuCtxGetId)
}

/// The mock of [`ctx_get_limit`](crate::driver::ctx_get_limit()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_limit() -> Mock<
    unsafe extern "C" fn(pvalue: *mut usize, limit: CUlimit) -> CUresult,
    super::CtxGetLimitError,
> {
    Mock::new(&sys::cuCtxGetLimit)
}

/// The mock of [`ctx_get_shared_mem_config`](crate::driver::ctx_get_shared_mem_config()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_shared_mem_config() -> Mock<
    unsafe extern "C" fn(pConfig: *mut CUsharedconfig) -> CUresult,
    super::CtxGetSharedMemConfigError,
> {
    Mock::new(&sys::cuCtxGetSharedMemConfig)
}

/// The mock of [`ctx_get_stream_priority_range`](crate::driver::ctx_get_stream_priority_range()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_get_stream_priority_range() -> Mock<
    unsafe extern "C" fn(
        leastPriority: *mut c_int,
        greatestPriority: *mut c_int,
    ) -> CUresult,
    super::CtxGetStreamPriorityRangeError,
> {
    Mock::new(&sys::cuCtxGetStreamPriorityRange)
}

/// The mock of [`ctx_pop_current`](crate::driver::ctx_pop_current()).
#[inline]
pub fn ctx_pop_current() -> Mock<
    unsafe extern "C" fn(pctx: *mut CUcontext) -> CUresult,
    super::CtxPopCurrentError,
> {
    Mock::new(&sys::cuCtxPopCurrent)
}

/// The mock of [`ctx_push_current`](crate::driver::ctx_push_current()).
#[inline]
pub fn ctx_push_current() -> Mock<
    unsafe extern "C" fn(ctx: CUcontext) -> CUresult,
    super::CtxPushCurrentError,
> {
    Mock::new(&sys::cuCtxPushCurrent)
}

/// The mock of [`ctx_record_event`](crate::driver::ctx_record_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_record_event() -> Mock<
    unsafe extern "C" fn(hCtx: CUcontext, hEvent: CUevent) -> CUresult,
    super::CtxRecordEventError,
> {
    Mock::new(&sys::cuCtxRecordEvent)
}

/// The mock of [`ctx_reset_persisting_l2_cache`](crate::driver::ctx_reset_persisting_l2_cache()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_reset_persisting_l2_cache() -> Mock<
    unsafe extern "C" fn() -> CUresult,
    super::CtxResetPersistingL2CacheError,
> {
    Mock::new(&sys::cuCtxResetPersistingL2Cache)
}

/// The mock of [`ctx_set_cache_config`](crate::driver::ctx_set_cache_config()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_set_cache_config() -> Mock<
    unsafe extern "C" fn(config: CUfunc_cache) -> CUresult,
    super::CtxSetCacheConfigError,
> {
    Mock::new(&sys::cuCtxSetCacheConfig)
}

/// The mock of [`ctx_set_current`](crate::driver::ctx_set_current()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_set_current() -> Mock<
    unsafe extern "C" fn(ctx: CUcontext) -> CUresult,
    super::CtxSetCurrentError,
> {
    Mock::new(&sys::cuCtxSetCurrent)
}

/// The mock of [`ctx_set_flags`](crate::driver::ctx_set_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_set_flags() -> Mock<
    unsafe extern "C" fn(flags: c_uint) -> CUresult,
    super::CtxSetFlagsError,
> {
    Mock::new(&sys::cuCtxSetFlags)
}

/// The mock of [`ctx_set_limit`](crate::driver::ctx_set_limit()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_set_limit() -> Mock<
    unsafe extern "C" fn(limit: CUlimit, value: usize) -> CUresult,
    super::CtxSetLimitError,
> {
    Mock::new(&sys::cuCtxSetLimit)
}

/// The mock of [`ctx_set_shared_mem_config`](crate::driver::ctx_set_shared_mem_config()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_set_shared_mem_config() -> Mock<
    unsafe extern "C" fn(config: CUsharedconfig) -> CUresult,
    super::CtxSetSharedMemConfigError,
> {
    Mock::new(&sys::cuCtxSetSharedMemConfig)
}

/// The mock of [`ctx_synchronize`](crate::driver::ctx_synchronize()).
#[inline]
pub fn ctx_synchronize() -> Mock<
    unsafe extern "C" fn() -> CUresult,
    super::CtxSynchronizeError,
> {
    Mock::new(&sys::cuCtxSynchronize)
}

/// The mock of [`ctx_synchronize_v2`](crate::driver::ctx_synchronize_v2()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_synchronize_v2() -> Mock<
    unsafe extern "C" fn(ctx: CUcontext) -> CUresult,
    super::CtxSynchronizeV2Error,
> {
    Mock::new(&sys::cuCtxSynchronize_v2)
}

/// The mock of [`ctx_wait_event`](crate::driver::ctx_wait_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn ctx_wait_event() -> Mock<
    unsafe extern "C" fn(hCtx: CUcontext, hEvent: CUevent) -> CUresult,
    super::CtxWaitEventError,
> {
    Mock::new(&sys::cuCtxWaitEvent)
}

/// The mock of [`destroy_external_memory`](crate::driver::destroy_external_memory()).
#[cfg(feature = "driver")]
#[inline]
pub fn destroy_external_memory() -> Mock<
    unsafe extern "C" fn(extMem: CUexternalMemory) -> CUresult,
    super::DestroyExternalMemoryError,
> {
    Mock::new(&sys::cuDestroyExternalMemory)
}

/// The mock of [`destroy_external_semaphore`](crate::driver::destroy_external_semaphore()).
#[cfg(feature = "driver")]
#[inline]
pub fn destroy_external_semaphore() -> Mock<
    unsafe extern "C" fn(extSem: CUexternalSemaphore) -> CUresult,
    super::DestroyExternalSemaphoreError,
> {
    Mock::new(&sys::cuDestroyExternalSemaphore)
}

/// The mock of [`dev_resource_generate_desc`](crate::driver::dev_resource_generate_desc()).
#[cfg(feature = "driver")]
#[inline]
pub fn dev_resource_generate_desc() -> Mock<
    unsafe extern "C" fn(
        phDesc: *mut CUdevResourceDesc,
        resources: *mut CUdevResource,
        nbResources: c_uint,
    ) -> CUresult,
    super::DevResourceGenerateDescError,
> {
    Mock::new(&sys::cuDevResourceGenerateDesc)
}

/// The mock of [`dev_sm_resource_split`](crate::driver::dev_sm_resource_split()).
#[cfg(feature = "driver")]
#[inline]
pub fn dev_sm_resource_split() -> Mock<
    unsafe extern "C" fn(
        result: *mut CUdevResource,
        nbGroups: c_uint,
        input: *const CUdevResource,
        remainder: *mut CUdevResource,
        flags: c_uint,
        groupParams: *mut CU_DEV_SM_RESOURCE_GROUP_PARAMS,
    ) -> CUresult,
    super::DevSmResourceSplitError,
> {
    Mock::new(&sys::cuDevSmResourceSplit)
}

/// The mock of [`dev_sm_resource_split_by_count`](crate::driver::dev_sm_resource_split_by_count()).
#[cfg(feature = "driver")]
#[inline]
pub fn dev_sm_resource_split_by_count() -> Mock<
    unsafe extern "C" fn(
        result: *mut CUdevResource,
        nbGroups: *mut c_uint,
        input: *const CUdevResource,
        remainder: *mut CUdevResource,
        flags: c_uint,
        minCount: c_uint,
    ) -> CUresult,
    super::DevSmResourceSplitByCountError,
> {
    Mock::new(&sys::cuDevSmResourceSplitByCount)
}

/// The mock of [`device_can_access_peer`](crate::driver::device_can_access_peer()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_can_access_peer() -> Mock<
    unsafe extern "C" fn(
        canAccessPeer: *mut c_int,
        dev: CUdevice,
        peerDev: CUdevice,
    ) -> CUresult,
    super::DeviceCanAccessPeerError,
> {
    Mock::new(&sys::cuDeviceCanAccessPeer)
}

/// The mock of [`device_compute_capability`](crate::driver::device_compute_capability()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_compute_capability() -> Mock<
    unsafe extern "C" fn(
        major: *mut c_int,
        minor: *mut c_int,
        dev: CUdevice,
    ) -> CUresult,
    super::DeviceComputeCapabilityError,
> {
    Mock::new(&sys::cuDeviceComputeCapability)
}

/// The mock of [`device_get`](crate::driver::device_get()).
#[inline]
pub fn device_get() -> Mock<
    unsafe extern "C" fn(device: *mut CUdevice, ordinal: c_int) -> CUresult,
    super::DeviceGetError,
> {
    Mock::new(&sys::cuDeviceGet)
}

/// The mock of [`device_get_attribute`](crate::driver::device_get_attribute()).
#[inline]
pub fn device_get_attribute() -> Mock<
    unsafe extern "C" fn(
        pi: *mut c_int,
        attrib: CUdevice_attribute,
        dev: CUdevice,
    ) -> CUresult,
    super::DeviceGetAttributeError,
> {
    Mock::new(&sys::cuDeviceGetAttribute)
}

/// The mock of [`device_get_by_pci_bus_id`](crate::driver::device_get_by_pci_bus_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_by_pci_bus_id() -> Mock<
    unsafe extern "C" fn(dev: *mut CUdevice, pciBusId: *const c_char) -> CUresult,
    super::DeviceGetByPciBusIdError,
> {
    Mock::new(&sys::cuDeviceGetByPCIBusId)
}

/// The mock of [`device_get_clique_count`](crate::driver::device_get_clique_count()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_clique_count() -> Mock<
    unsafe extern "C" fn(count: *mut usize, dev: CUdevice) -> CUresult,
    super::DeviceGetCliqueCountError,
> {
    Mock::new(&sys::cuDeviceGetCliqueCount)
}

/// The mock of [`device_get_clique_info`](crate::driver::device_get_clique_info()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_clique_info() -> Mock<
    unsafe extern "C" fn(
        cliqueInfo: *mut CUcliqueInfo,
        count: *mut usize,
        dev: CUdevice,
    ) -> CUresult,
    super::DeviceGetCliqueInfoError,
> {
    Mock::new(&sys::cuDeviceGetCliqueInfo)
}

/// The mock of [`device_get_count`](crate::driver::device_get_count()).
#[inline]
pub fn device_get_count() -> Mock<
    unsafe extern "C" fn(count: *mut c_int) -> CUresult,
    super::DeviceGetCountError,
> {
    Mock::new(&sys::cuDeviceGetCount)
}

/// The mock of [`device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_default_mem_pool() -> Mock<
    unsafe extern "C" fn(pool_out: *mut CUmemoryPool, dev: CUdevice) -> CUresult,
    super::DeviceGetDefaultMemPoolError,
> {
    Mock::new(&sys::cuDeviceGetDefaultMemPool)
}

/// The mock of [`device_get_dev_resource`](crate::driver::device_get_dev_resource()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_dev_resource() -> Mock<
    unsafe extern "C" fn(
        device: CUdevice,
        resource: *mut CUdevResource,
        type_: CUdevResourceType,
    ) -> CUresult,
    super::DeviceGetDevResourceError,
> {
    Mock::new(&sys::cuDeviceGetDevResource)
}

/// The mock of [`device_get_exec_affinity_support`](crate::driver::device_get_exec_affinity_support()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_exec_affinity_support() -> Mock<
    unsafe extern "C" fn(
        pi: *mut c_int,
        type_: CUexecAffinityType,
        dev: CUdevice,
    ) -> CUresult,
    super::DeviceGetExecAffinitySupportError,
> {
    Mock::new(&sys::cuDeviceGetExecAffinitySupport)
}

/// The mock of [`device_get_fabric_cluster_uuid`](crate::driver::device_get_fabric_cluster_uuid()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_fabric_cluster_uuid() -> Mock<
    unsafe extern "C" fn(uuid: *mut CUuuid, dev: CUdevice) -> CUresult,
    super::DeviceGetFabricClusterUuidError,
> {
    Mock::new(&sys::cuDeviceGetFabricClusterUuid)
}

/// The mock of [`device_get_graph_mem_attribute`](crate::driver::device_get_graph_mem_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_graph_mem_attribute() -> Mock<
    unsafe extern "C" fn(
        device: CUdevice,
        attr: CUgraphMem_attribute,
        value: *mut c_void,
    ) -> CUresult,
    super::DeviceGetGraphMemAttributeError,
> {
    Mock::new(&sys::cuDeviceGetGraphMemAttribute)
}

/// The mock of [`device_get_host_atomic_capabilities`](crate::driver::device_get_host_atomic_capabilities()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_host_atomic_capabilities() -> Mock<
    unsafe extern "C" fn(
        capabilities: *mut c_uint,
        operations: *const CUatomicOperation,
        count: c_uint,
        dev: CUdevice,
    ) -> CUresult,
    super::DeviceGetHostAtomicCapabilitiesError,
> {
    Mock::new(&sys::cuDeviceGetHostAtomicCapabilities)
}

/// The mock of [`device_get_luid`](crate::driver::device_get_luid()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_luid() -> Mock<
    unsafe extern "C" fn(
        luid: *mut c_char,
        deviceNodeMask: *mut c_uint,
        dev: CUdevice,
    ) -> CUresult,
    super::DeviceGetLuidError,
> {
    Mock::new(&sys::cuDeviceGetLuid)
}

/// The mock of [`device_get_mem_pool`](crate::driver::device_get_mem_pool()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_mem_pool() -> Mock<
    unsafe extern "C" fn(pool: *mut CUmemoryPool, dev: CUdevice) -> CUresult,
    super::DeviceGetMemPoolError,
> {
    Mock::new(&sys::cuDeviceGetMemPool)
}

/// The mock of [`device_get_name`](crate::driver::device_get_name()).
#[inline]
pub fn device_get_name() -> Mock<
    unsafe extern "C" fn(name: *mut c_char, len: c_int, dev: CUdevice) -> CUresult,
    super::DeviceGetNameError,
> {
    Mock::new(&sys::cuDeviceGetName)
}

/// The mock of [`device_get_nvsci_sync_attributes`](crate::driver::device_get_nvsci_sync_attributes()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_nvsci_sync_attributes() -> Mock<
    unsafe extern "C" fn(
        nvSciSyncAttrList: *mut c_void,
        dev: CUdevice,
        flags: c_int,
    ) -> CUresult,
    super::DeviceGetNvsciSyncAttributesError,
> {
    Mock::new(&sys::cuDeviceGetNvSciSyncAttributes)
}

/// The mock of [`device_get_p2p_atomic_capabilities`](crate::driver::device_get_p2p_atomic_capabilities()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_p2p_atomic_capabilities() -> Mock<
    unsafe extern "C" fn(
        capabilities: *mut c_uint,
        operations: *const CUatomicOperation,
        count: c_uint,
        srcDevice: CUdevice,
        dstDevice: CUdevice,
    ) -> CUresult,
    super::DeviceGetP2pAtomicCapabilitiesError,
> {
    Mock::new(&sys::cuDeviceGetP2PAtomicCapabilities)
}

/// The mock of [`device_get_p2p_attribute`](crate::driver::device_get_p2p_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_p2p_attribute() -> Mock<
    unsafe extern "C" fn(
        value: *mut c_int,
        attrib: CUdevice_P2PAttribute,
        srcDevice: CUdevice,
        dstDevice: CUdevice,
    ) -> CUresult,
    super::DeviceGetP2pAttributeError,
> {
    Mock::new(&sys::cuDeviceGetP2PAttribute)
}

/// The mock of [`device_get_pci_bus_id`](crate::driver::device_get_pci_bus_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_pci_bus_id() -> Mock<
    unsafe extern "C" fn(pciBusId: *mut c_char, len: c_int, dev: CUdevice) -> CUresult,
    super::DeviceGetPciBusIdError,
> {
    Mock::new(&sys::cuDeviceGetPCIBusId)
}

/// The mock of [`device_get_properties`](crate::driver::device_get_properties()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_properties() -> Mock<
    unsafe extern "C" fn(prop: *mut CUdevprop, dev: CUdevice) -> CUresult,
    super::DeviceGetPropertiesError,
> {
    Mock::new(&sys::cuDeviceGetProperties)
}

/// The mock of [`device_get_texture_1d_linear_max_width`](crate::driver::device_get_texture_1d_linear_max_width()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_get_texture_1d_linear_max_width() -> Mock<
    unsafe extern "C" fn(
        maxWidthInElements: *mut usize,
        format: CUarray_format,
        numChannels: c_uint,
        dev: CUdevice,
    ) -> CUresult,
    super::DeviceGetTexture1dLinearMaxWidthError,
> {
    Mock::new(&sys::cuDeviceGetTexture1DLinearMaxWidth)
}

/// The mock of [`device_get_uuid`](crate::driver::device_get_uuid()).
#[inline]
pub fn device_get_uuid() -> Mock<
    unsafe extern "C" fn(uuid: *mut CUuuid, dev: CUdevice) -> CUresult,
    super::DeviceGetUuidError,
> {
    Mock::new(&sys::cuDeviceGetUuid)
}

/// The mock of [`device_graph_mem_trim`](crate::driver::device_graph_mem_trim()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_graph_mem_trim() -> Mock<
    unsafe extern "C" fn(device: CUdevice) -> CUresult,
    super::DeviceGraphMemTrimError,
> {
    Mock::new(&sys::cuDeviceGraphMemTrim)
}

/// The mock of [`device_primary_ctx_get_state`](crate::driver::device_primary_ctx_get_state()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_primary_ctx_get_state() -> Mock<
    unsafe extern "C" fn(
        dev: CUdevice,
        flags: *mut c_uint,
        active: *mut c_int,
    ) -> CUresult,
    super::DevicePrimaryCtxGetStateError,
> {
    Mock::new(&sys::cuDevicePrimaryCtxGetState)
}

/// The mock of [`device_primary_ctx_release`](crate::driver::device_primary_ctx_release()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_primary_ctx_release() -> Mock<
    unsafe extern "C" fn(dev: CUdevice) -> CUresult,
    super::DevicePrimaryCtxReleaseError,
> {
    Mock::new(&sys::cuDevicePrimaryCtxRelease)
}

/// The mock of [`device_primary_ctx_reset`](crate::driver::device_primary_ctx_reset()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_primary_ctx_reset() -> Mock<
    unsafe extern "C" fn(dev: CUdevice) -> CUresult,
    super::DevicePrimaryCtxResetError,
> {
    Mock::new(&sys::cuDevicePrimaryCtxReset)
}

/// The mock of [`device_primary_ctx_retain`](crate::driver::device_primary_ctx_retain()).
#[inline]
pub fn device_primary_ctx_retain() -> Mock<
    unsafe extern "C" fn(pctx: *mut CUcontext, dev: CUdevice) -> CUresult,
    super::DevicePrimaryCtxRetainError,
> {
    Mock::new(&sys::cuDevicePrimaryCtxRetain)
}

/// The mock of [`device_primary_ctx_set_flags`](crate::driver::device_primary_ctx_set_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_primary_ctx_set_flags() -> Mock<
    unsafe extern "C" fn(dev: CUdevice, flags: c_uint) -> CUresult,
    super::DevicePrimaryCtxSetFlagsError,
> {
    Mock::new(&sys::cuDevicePrimaryCtxSetFlags)
}

/// The mock of [`device_register_async_notification`](crate::driver::device_register_async_notification()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_register_async_notification() -> Mock<
    unsafe extern "C" fn(
        device: CUdevice,
        callbackFunc: CUasyncCallback,
        userData: *mut c_void,
        callback: *mut CUasyncCallbackHandle,
    ) -> CUresult,
    super::DeviceRegisterAsyncNotificationError,
> {
    Mock::new(&sys::cuDeviceRegisterAsyncNotification)
}

/// The mock of [`device_set_graph_mem_attribute`](crate::driver::device_set_graph_mem_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_set_graph_mem_attribute() -> Mock<
    unsafe extern "C" fn(
        device: CUdevice,
        attr: CUgraphMem_attribute,
        value: *mut c_void,
    ) -> CUresult,
    super::DeviceSetGraphMemAttributeError,
> {
    Mock::new(&sys::cuDeviceSetGraphMemAttribute)
}

/// The mock of [`device_set_mem_pool`](crate::driver::device_set_mem_pool()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_set_mem_pool() -> Mock<
    unsafe extern "C" fn(dev: CUdevice, pool: CUmemoryPool) -> CUresult,
    super::DeviceSetMemPoolError,
> {
    Mock::new(&sys::cuDeviceSetMemPool)
}

/// The mock of [`device_total_mem`](crate::driver::device_total_mem()).
#[inline]
pub fn device_total_mem() -> Mock<
    unsafe extern "C" fn(bytes: *mut usize, dev: CUdevice) -> CUresult,
    super::DeviceTotalMemError,
> {
    Mock::new(&sys::cuDeviceTotalMem)
}

/// The mock of [`device_unregister_async_notification`](crate::driver::device_unregister_async_notification()).
#[cfg(feature = "driver")]
#[inline]
pub fn device_unregister_async_notification() -> Mock<
    unsafe extern "C" fn(device: CUdevice, callback: CUasyncCallbackHandle) -> CUresult,
    super::DeviceUnregisterAsyncNotificationError,
> {
    Mock::new(&sys::cuDeviceUnregisterAsyncNotification)
}

/// The mock of [`driver_get_version`](crate::driver::driver_get_version()).
#[inline]
pub fn driver_get_version() -> Mock<
    unsafe extern "C" fn(driverVersion: *mut c_int) -> CUresult,
    super::DriverGetVersionError,
> {
    Mock::new(&sys::cuDriverGetVersion)
}

/// The mock of [`egl_stream_consumer_acquire_frame`](crate::driver::egl_stream_consumer_acquire_frame()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_consumer_acquire_frame() -> Mock<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        pCudaResource: *mut CUgraphicsResource,
        pStream: *mut CUstream,
        timeout: c_uint,
    ) -> CUresult,
    super::EglStreamConsumerAcquireFrameError,
> {
    Mock::new(&sys::cuEGLStreamConsumerAcquireFrame)
}

/// The mock of [`egl_stream_consumer_connect`](crate::driver::egl_stream_consumer_connect()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_consumer_connect() -> Mock<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        stream: EGLStreamKHR,
    ) -> CUresult,
    super::EglStreamConsumerConnectError,
> {
    Mock::new(&sys::cuEGLStreamConsumerConnect)
}

/// The mock of [`egl_stream_consumer_connect_with_flags`](crate::driver::egl_stream_consumer_connect_with_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_consumer_connect_with_flags() -> Mock<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        stream: EGLStreamKHR,
        flags: c_uint,
    ) -> CUresult,
    super::EglStreamConsumerConnectWithFlagsError,
> {
    Mock::new(&sys::cuEGLStreamConsumerConnectWithFlags)
}

/// The mock of [`egl_stream_consumer_disconnect`](crate::driver::egl_stream_consumer_disconnect()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_consumer_disconnect() -> Mock<
    unsafe extern "C" fn(conn: *mut CUeglStreamConnection) -> CUresult,
    super::EglStreamConsumerDisconnectError,
> {
    Mock::new(&sys::cuEGLStreamConsumerDisconnect)
}

/// The mock of [`egl_stream_consumer_release_frame`](crate::driver::egl_stream_consumer_release_frame()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_consumer_release_frame() -> Mock<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        pCudaResource: CUgraphicsResource,
        pStream: *mut CUstream,
    ) -> CUresult,
    super::EglStreamConsumerReleaseFrameError,
> {
    Mock::new(&sys::cuEGLStreamConsumerReleaseFrame)
}

/// The mock of [`egl_stream_producer_connect`](crate::driver::egl_stream_producer_connect()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_producer_connect() -> Mock<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        stream: EGLStreamKHR,
        width: EGLint,
        height: EGLint,
    ) -> CUresult,
    super::EglStreamProducerConnectError,
> {
    Mock::new(&sys::cuEGLStreamProducerConnect)
}

/// The mock of [`egl_stream_producer_disconnect`](crate::driver::egl_stream_producer_disconnect()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_producer_disconnect() -> Mock<
    unsafe extern "C" fn(conn: *mut CUeglStreamConnection) -> CUresult,
    super::EglStreamProducerDisconnectError,
> {
    Mock::new(&sys::cuEGLStreamProducerDisconnect)
}

/// The mock of [`egl_stream_producer_present_frame`](crate::driver::egl_stream_producer_present_frame()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_producer_present_frame() -> Mock<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        eglframe: CUeglFrame,
        pStream: *mut CUstream,
    ) -> CUresult,
    super::EglStreamProducerPresentFrameError,
> {
    Mock::new(&sys::cuEGLStreamProducerPresentFrame)
}

/// The mock of [`egl_stream_producer_return_frame`](crate::driver::egl_stream_producer_return_frame()).
#[cfg(feature = "driver")]
#[inline]
pub fn egl_stream_producer_return_frame() -> Mock<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        eglframe: *mut CUeglFrame,
        pStream: *mut CUstream,
    ) -> CUresult,
    super::EglStreamProducerReturnFrameError,
> {
    Mock::new(&sys::cuEGLStreamProducerReturnFrame)
}

/// The mock of [`event_create`](crate::driver::event_create()).
#[inline]
pub fn event_create() -> Mock<
    unsafe extern "C" fn(phEvent: *mut CUevent, Flags: c_uint) -> CUresult,
    super::EventCreateError,
> {
    Mock::new(&sys::cuEventCreate)
}

/// The mock of [`event_create_from_egl_sync`](crate::driver::event_create_from_egl_sync()).
#[cfg(feature = "driver")]
#[inline]
pub fn event_create_from_egl_sync() -> Mock<
    unsafe extern "C" fn(
        phEvent: *mut CUevent,
        eglSync: EGLSyncKHR,
        flags: c_uint,
    ) -> CUresult,
    super::EventCreateFromEglSyncError,
> {
    Mock::new(&sys::cuEventCreateFromEGLSync)
}

/// The mock of [`event_destroy`](crate::driver::event_destroy()).
#[inline]
pub fn event_destroy() -> Mock<
    unsafe extern "C" fn(hEvent: CUevent) -> CUresult,
    super::EventDestroyError,
> {
    Mock::new(&sys::cuEventDestroy)
}

/// The mock of [`event_elapsed_time`](crate::driver::event_elapsed_time()).
#[inline]
pub fn event_elapsed_time() -> Mock<
    unsafe extern "C" fn(
        pMilliseconds: *mut f32,
        hStart: CUevent,
        hEnd: CUevent,
    ) -> CUresult,
    super::EventElapsedTimeError,
> {
    Mock::new(&sys::cuEventElapsedTime)
}

/// The mock of [`event_query`](crate::driver::event_query()).
#[inline]
pub fn event_query() -> Mock<
    unsafe extern "C" fn(hEvent: CUevent) -> CUresult,
    super::EventQueryError,
> {
    Mock::new(&sys::cuEventQuery)
}

/// The mock of [`event_record`](crate::driver::event_record()).
#[inline]
pub fn event_record() -> Mock<
    unsafe extern "C" fn(hEvent: CUevent, hStream: CUstream) -> CUresult,
    super::EventRecordError,
> {
    Mock::new(&sys::cuEventRecord)
}

/// The mock of [`event_record_with_flags`](crate::driver::event_record_with_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn event_record_with_flags() -> Mock<
    unsafe extern "C" fn(hEvent: CUevent, hStream: CUstream, flags: c_uint) -> CUresult,
    super::EventRecordWithFlagsError,
> {
    Mock::new(&sys::cuEventRecordWithFlags)
}

/// The mock of [`event_synchronize`](crate::driver::event_synchronize()).
#[inline]
pub fn event_synchronize() -> Mock<
    unsafe extern "C" fn(hEvent: CUevent) -> CUresult,
    super::EventSynchronizeError,
> {
    Mock::new(&sys::cuEventSynchronize)
}

/// The mock of [`external_memory_get_mapped_buffer`](crate::driver::external_memory_get_mapped_buffer()).
#[cfg(feature = "driver")]
#[inline]
pub fn external_memory_get_mapped_buffer() -> Mock<
    unsafe extern "C" fn(
        devPtr: *mut CUdeviceptr,
        extMem: CUexternalMemory,
        bufferDesc: *const CUDA_EXTERNAL_MEMORY_BUFFER_DESC,
    ) -> CUresult,
    super::ExternalMemoryGetMappedBufferError,
> {
    Mock::new(&sys::cuExternalMemoryGetMappedBuffer)
}

/// The mock of [`external_memory_get_mapped_mipmapped_array`](crate::driver::external_memory_get_mapped_mipmapped_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn external_memory_get_mapped_mipmapped_array() -> Mock<
    unsafe extern "C" fn(
        mipmap: *mut CUmipmappedArray,
        extMem: CUexternalMemory,
        mipmapDesc: *const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC,
    ) -> CUresult,
    super::ExternalMemoryGetMappedMipmappedArrayError,
> {
    Mock::new(&sys::cuExternalMemoryGetMappedMipmappedArray)
}

/// The mock of [`fabric_cpy_batch_async`](crate::driver::fabric_cpy_batch_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn fabric_cpy_batch_async() -> Mock<
    unsafe extern "C" fn(
        numOps: usize,
        opList: *mut CUDA_FABRIC_COPY_BATCH_OP,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
    super::FabricCpyBatchAsyncError,
> {
    Mock::new(&sys::cuFabricCpyBatchAsync)
}

/// The mock of [`flush_gpu_direct_rdma_writes`](crate::driver::flush_gpu_direct_rdma_writes()).
#[cfg(feature = "driver")]
#[inline]
pub fn flush_gpu_direct_rdma_writes() -> Mock<
    unsafe extern "C" fn(
        target: CUflushGPUDirectRDMAWritesTarget,
        scope: CUflushGPUDirectRDMAWritesScope,
    ) -> CUresult,
    super::FlushGpuDirectRdmaWritesError,
> {
    Mock::new(&sys::cuFlushGPUDirectRDMAWrites)
}

/// The mock of [`func_get_attribute`](crate::driver::func_get_attribute()).
#[inline]
pub fn func_get_attribute() -> Mock<
    unsafe extern "C" fn(
        pi: *mut c_int,
        attrib: CUfunction_attribute,
        hfunc: CUfunction,
    ) -> CUresult,
    super::FuncGetAttributeError,
> {
    Mock::new(&sys::cuFuncGetAttribute)
}

/// The mock of [`func_get_module`](crate::driver::func_get_module()).
#[cfg(feature = "driver")]
#[inline]
pub fn func_get_module() -> Mock<
    unsafe extern "C" fn(hmod: *mut CUmodule, hfunc: CUfunction) -> CUresult,
    super::FuncGetModuleError,
> {
    Mock::new(&sys::cuFuncGetModule)
}

/// The mock of [`func_get_name`](crate::driver::func_get_name()).
#[inline]
pub fn func_get_name() -> Mock<
    unsafe extern "C" fn(name: *mut *const c_char, hfunc: CUfunction) -> CUresult,
    super::FuncGetNameError,
> {
    Mock::new(&sys::cuFuncGetName)
}

/// The mock of [`func_get_param_count`](crate::driver::func_get_param_count()).
#[cfg(feature = "driver")]
#[inline]
pub fn func_get_param_count() -> Mock<
    unsafe extern "C" fn(func: CUfunction, paramCount: *mut usize) -> CUresult,
    super::FuncGetParamCountError,
> {
    Mock::new(&sys::cuFuncGetParamCount)
}

/// The mock of [`func_get_param_info`](crate::driver::func_get_param_info()).
#[inline]
pub fn func_get_param_info() -> Mock<
    unsafe extern "C" fn(
        func: CUfunction,
        paramIndex: usize,
        paramOffset: *mut usize,
        paramSize: *mut usize,
    ) -> CUresult,
    super::FuncGetParamInfoError,
> {
    Mock::new(&sys::cuFuncGetParamInfo)
}

/// The mock of [`func_is_loaded`](crate::driver::func_is_loaded()).
#[cfg(feature = "driver")]
#[inline]
pub fn func_is_loaded() -> Mock<
    unsafe extern "C" fn(
        state: *mut CUfunctionLoadingState,
        function: CUfunction,
    ) -> CUresult,
    super::FuncIsLoadedError,
> {
    Mock::new(&sys::cuFuncIsLoaded)
}

/// The mock of [`func_load`](crate::driver::func_load()).
#[cfg(feature = "driver")]
#[inline]
pub fn func_load() -> Mock<
    unsafe extern "C" fn(function: CUfunction) -> CUresult,
    super::FuncLoadError,
> {
    Mock::new(&sys::cuFuncLoad)
}

/// The mock of [`func_set_attribute`](crate::driver::func_set_attribute()).
#[inline]
pub fn func_set_attribute() -> Mock<
    unsafe extern "C" fn(
        hfunc: CUfunction,
        attrib: CUfunction_attribute,
        value: c_int,
    ) -> CUresult,
    super::FuncSetAttributeError,
> {
    Mock::new(&sys::cuFuncSetAttribute)
}

/// The mock of [`func_set_block_shape`](crate::driver::func_set_block_shape()).
#[cfg(feature = "driver")]
#[inline]
pub fn func_set_block_shape() -> Mock<
    unsafe extern "C" fn(hfunc: CUfunction, x: c_int, y: c_int, z: c_int) -> CUresult,
    super::FuncSetBlockShapeError,
> {
    Mock::new(&sys::cuFuncSetBlockShape)
}

/// The mock of [`func_set_cache_config`](crate::driver::func_set_cache_config()).
#[cfg(feature = "driver")]
#[inline]
pub fn func_set_cache_config() -> Mock<
    unsafe extern "C" fn(hfunc: CUfunction, config: CUfunc_cache) -> CUresult,
    super::FuncSetCacheConfigError,
> {
    Mock::new(&sys::cuFuncSetCacheConfig)
}

/// The mock of [`func_set_shared_mem_config`](crate::driver::func_set_shared_mem_config()).
#[cfg(feature = "driver")]
#[inline]
pub fn func_set_shared_mem_config() -> Mock<
    unsafe extern "C" fn(hfunc: CUfunction, config: CUsharedconfig) -> CUresult,
    super::FuncSetSharedMemConfigError,
> {
    Mock::new(&sys::cuFuncSetSharedMemConfig)
}

/// The mock of [`func_set_shared_size`](crate::driver::func_set_shared_size()).
#[cfg(feature = "driver")]
#[inline]
pub fn func_set_shared_size() -> Mock<
    unsafe extern "C" fn(hfunc: CUfunction, bytes: c_uint) -> CUresult,
    super::FuncSetSharedSizeError,
> {
    Mock::new(&sys::cuFuncSetSharedSize)
}

/// The mock of [`gl_ctx_create`](crate::driver::gl_ctx_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_ctx_create() -> Mock<
    unsafe extern "C" fn(
        pCtx: *mut CUcontext,
        Flags: c_uint,
        device: CUdevice,
    ) -> CUresult,
    super::GlCtxCreateError,
> {
    Mock::new(&sys::cuGLCtxCreate)
}

/// The mock of [`gl_get_devices`](crate::driver::gl_get_devices()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_get_devices() -> Mock<
    unsafe extern "C" fn(
        pCudaDeviceCount: *mut c_uint,
        pCudaDevices: *mut CUdevice,
        cudaDeviceCount: c_uint,
        deviceList: CUGLDeviceList,
    ) -> CUresult,
    super::GlGetDevicesError,
> {
    Mock::new(&sys::cuGLGetDevices)
}

/// The mock of [`gl_init`](crate::driver::gl_init()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_init() -> Mock<unsafe extern "C" fn() -> CUresult, super::GlInitError> {
    Mock::new(&sys::cuGLInit)
}

/// The mock of [`gl_map_buffer_object`](crate::driver::gl_map_buffer_object()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_map_buffer_object() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        size: *mut usize,
        buffer: GLuint,
    ) -> CUresult,
    super::GlMapBufferObjectError,
> {
    Mock::new(&sys::cuGLMapBufferObject)
}

/// The mock of [`gl_map_buffer_object_async`](crate::driver::gl_map_buffer_object_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_map_buffer_object_async() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        size: *mut usize,
        buffer: GLuint,
        hStream: CUstream,
    ) -> CUresult,
    super::GlMapBufferObjectAsyncError,
> {
    Mock::new(&sys::cuGLMapBufferObjectAsync)
}

/// The mock of [`gl_register_buffer_object`](crate::driver::gl_register_buffer_object()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_register_buffer_object() -> Mock<
    unsafe extern "C" fn(buffer: GLuint) -> CUresult,
    super::GlRegisterBufferObjectError,
> {
    Mock::new(&sys::cuGLRegisterBufferObject)
}

/// The mock of [`gl_set_buffer_object_map_flags`](crate::driver::gl_set_buffer_object_map_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_set_buffer_object_map_flags() -> Mock<
    unsafe extern "C" fn(buffer: GLuint, Flags: c_uint) -> CUresult,
    super::GlSetBufferObjectMapFlagsError,
> {
    Mock::new(&sys::cuGLSetBufferObjectMapFlags)
}

/// The mock of [`gl_unmap_buffer_object`](crate::driver::gl_unmap_buffer_object()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_unmap_buffer_object() -> Mock<
    unsafe extern "C" fn(buffer: GLuint) -> CUresult,
    super::GlUnmapBufferObjectError,
> {
    Mock::new(&sys::cuGLUnmapBufferObject)
}

/// The mock of [`gl_unmap_buffer_object_async`](crate::driver::gl_unmap_buffer_object_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_unmap_buffer_object_async() -> Mock<
    unsafe extern "C" fn(buffer: GLuint, hStream: CUstream) -> CUresult,
    super::GlUnmapBufferObjectAsyncError,
> {
    Mock::new(&sys::cuGLUnmapBufferObjectAsync)
}

/// The mock of [`gl_unregister_buffer_object`](crate::driver::gl_unregister_buffer_object()).
#[cfg(feature = "driver")]
#[inline]
pub fn gl_unregister_buffer_object() -> Mock<
    unsafe extern "C" fn(buffer: GLuint) -> CUresult,
    super::GlUnregisterBufferObjectError,
> {
    Mock::new(&sys::cuGLUnregisterBufferObject)
}

/// The mock of [`get_error_name`](crate::driver::get_error_name()).
#[cfg(feature = "driver")]
#[inline]
pub fn get_error_name() -> Mock<
    unsafe extern "C" fn(error: CUresult, pStr: *mut *const c_char) -> CUresult,
    super::GetErrorNameError,
> {
    Mock::new(&sys::cuGetErrorName)
}

/// The mock of [`get_error_string`](crate::driver::get_error_string()).
#[cfg(feature = "driver")]
#[inline]
pub fn get_error_string() -> Mock<
    unsafe extern "C" fn(error: CUresult, pStr: *mut *const c_char) -> CUresult,
    super::GetErrorStringError,
> {
    Mock::new(&sys::cuGetErrorString)
}

/// The mock of [`get_export_table`](crate::driver::get_export_table()).
#[cfg(feature = "driver")]
#[inline]
pub fn get_export_table() -> Mock<
    unsafe extern "C" fn(
        ppExportTable: *mut *const c_void,
        pExportTableId: *const CUuuid,
    ) -> CUresult,
    super::GetExportTableError,
> {
    Mock::new(&sys::cuGetExportTable)
}

/// The mock of [`get_proc_address`](crate::driver::get_proc_address()).
#[cfg(feature = "driver")]
#[inline]
pub fn get_proc_address() -> Mock<
    unsafe extern "C" fn(
        symbol: *const c_char,
        pfn: *mut *mut c_void,
        cudaVersion: c_int,
        flags: cuuint64_t,
        symbolStatus: *mut CUdriverProcAddressQueryResult,
    ) -> CUresult,
    super::GetProcAddressError,
> {
    Mock::new(&sys::cuGetProcAddress)
}

/// The mock of [`graph_add_batch_mem_op_node`](crate::driver::graph_add_batch_mem_op_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_batch_mem_op_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult,
    super::GraphAddBatchMemOpNodeError,
> {
    Mock::new(&sys::cuGraphAddBatchMemOpNode)
}

/// The mock of [`graph_add_child_graph_node`](crate::driver::graph_add_child_graph_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_child_graph_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        childGraph: CUgraph,
    ) -> CUresult,
    super::GraphAddChildGraphNodeError,
> {
    Mock::new(&sys::cuGraphAddChildGraphNode)
}

/// The mock of [`graph_add_dependencies`](crate::driver::graph_add_dependencies()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_dependencies() -> Mock<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        from: *const CUgraphNode,
        to: *const CUgraphNode,
        edgeData: *const CUgraphEdgeData,
        numDependencies: usize,
    ) -> CUresult,
    super::GraphAddDependenciesError,
> {
    Mock::new(&sys::cuGraphAddDependencies)
}

/// The mock of [`graph_add_empty_node`](crate::driver::graph_add_empty_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_empty_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
    ) -> CUresult,
    super::GraphAddEmptyNodeError,
> {
    Mock::new(&sys::cuGraphAddEmptyNode)
}

/// The mock of [`graph_add_event_record_node`](crate::driver::graph_add_event_record_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_event_record_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        event: CUevent,
    ) -> CUresult,
    super::GraphAddEventRecordNodeError,
> {
    Mock::new(&sys::cuGraphAddEventRecordNode)
}

/// The mock of [`graph_add_event_wait_node`](crate::driver::graph_add_event_wait_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_event_wait_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        event: CUevent,
    ) -> CUresult,
    super::GraphAddEventWaitNodeError,
> {
    Mock::new(&sys::cuGraphAddEventWaitNode)
}

/// The mock of [`graph_add_external_semaphores_signal_node`](crate::driver::graph_add_external_semaphores_signal_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_external_semaphores_signal_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    ) -> CUresult,
    super::GraphAddExternalSemaphoresSignalNodeError,
> {
    Mock::new(&sys::cuGraphAddExternalSemaphoresSignalNode)
}

/// The mock of [`graph_add_external_semaphores_wait_node`](crate::driver::graph_add_external_semaphores_wait_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_external_semaphores_wait_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    ) -> CUresult,
    super::GraphAddExternalSemaphoresWaitNodeError,
> {
    Mock::new(&sys::cuGraphAddExternalSemaphoresWaitNode)
}

/// The mock of [`graph_add_host_node`](crate::driver::graph_add_host_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_host_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult,
    super::GraphAddHostNodeError,
> {
    Mock::new(&sys::cuGraphAddHostNode)
}

/// The mock of [`graph_add_kernel_node`](crate::driver::graph_add_kernel_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_kernel_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult,
    super::GraphAddKernelNodeError,
> {
    Mock::new(&sys::cuGraphAddKernelNode)
}

/// The mock of [`graph_add_mem_alloc_node`](crate::driver::graph_add_mem_alloc_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_mem_alloc_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
    ) -> CUresult,
    super::GraphAddMemAllocNodeError,
> {
    Mock::new(&sys::cuGraphAddMemAllocNode)
}

/// The mock of [`graph_add_mem_free_node`](crate::driver::graph_add_mem_free_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_mem_free_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        dptr: CUdeviceptr,
    ) -> CUresult,
    super::GraphAddMemFreeNodeError,
> {
    Mock::new(&sys::cuGraphAddMemFreeNode)
}

/// The mock of [`graph_add_memcpy_node`](crate::driver::graph_add_memcpy_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_memcpy_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        copyParams: *const CUDA_MEMCPY3D,
        ctx: CUcontext,
    ) -> CUresult,
    super::GraphAddMemcpyNodeError,
> {
    Mock::new(&sys::cuGraphAddMemcpyNode)
}

/// The mock of [`graph_add_memset_node`](crate::driver::graph_add_memset_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_memset_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
        ctx: CUcontext,
    ) -> CUresult,
    super::GraphAddMemsetNodeError,
> {
    Mock::new(&sys::cuGraphAddMemsetNode)
}

/// The mock of [`graph_add_node`](crate::driver::graph_add_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_node() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData,
        numDependencies: usize,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
    super::GraphAddNodeError,
> {
    Mock::new(&sys::cuGraphAddNode)
}

/// The mock of [`graph_add_node_v3`](crate::driver::graph_add_node_v3()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_add_node_v3() -> Mock<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData,
        numDependencies: usize,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
    super::GraphAddNodeV3Error,
> {
    Mock::new(&sys::cuGraphAddNode_v3)
}

/// The mock of [`graph_batch_mem_op_node_get_params`](crate::driver::graph_batch_mem_op_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_batch_mem_op_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams_out: *mut CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult,
    super::GraphBatchMemOpNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphBatchMemOpNodeGetParams)
}

/// The mock of [`graph_batch_mem_op_node_set_params`](crate::driver::graph_batch_mem_op_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_batch_mem_op_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult,
    super::GraphBatchMemOpNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphBatchMemOpNodeSetParams)
}

/// The mock of [`graph_child_graph_node_get_graph`](crate::driver::graph_child_graph_node_get_graph()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_child_graph_node_get_graph() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, phGraph: *mut CUgraph) -> CUresult,
    super::GraphChildGraphNodeGetGraphError,
> {
    Mock::new(&sys::cuGraphChildGraphNodeGetGraph)
}

/// The mock of [`graph_clone`](crate::driver::graph_clone()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_clone() -> Mock<
    unsafe extern "C" fn(phGraphClone: *mut CUgraph, originalGraph: CUgraph) -> CUresult,
    super::GraphCloneError,
> {
    Mock::new(&sys::cuGraphClone)
}

/// The mock of [`graph_conditional_handle_create`](crate::driver::graph_conditional_handle_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_conditional_handle_create() -> Mock<
    unsafe extern "C" fn(
        pHandle_out: *mut CUgraphConditionalHandle,
        hGraph: CUgraph,
        ctx: CUcontext,
        defaultLaunchValue: c_uint,
        flags: c_uint,
    ) -> CUresult,
    super::GraphConditionalHandleCreateError,
> {
    Mock::new(&sys::cuGraphConditionalHandleCreate)
}

/// The mock of [`graph_create`](crate::driver::graph_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_create() -> Mock<
    unsafe extern "C" fn(phGraph: *mut CUgraph, flags: c_uint) -> CUresult,
    super::GraphCreateError,
> {
    Mock::new(&sys::cuGraphCreate)
}

/// The mock of [`graph_debug_dot_print`](crate::driver::graph_debug_dot_print()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_debug_dot_print() -> Mock<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        path: *const c_char,
        flags: c_uint,
    ) -> CUresult,
    super::GraphDebugDotPrintError,
> {
    Mock::new(&sys::cuGraphDebugDotPrint)
}

/// The mock of [`graph_destroy`](crate::driver::graph_destroy()).
#[inline]
pub fn graph_destroy() -> Mock<
    unsafe extern "C" fn(hGraph: CUgraph) -> CUresult,
    super::GraphDestroyError,
> {
    Mock::new(&sys::cuGraphDestroy)
}

/// The mock of [`graph_destroy_node`](crate::driver::graph_destroy_node()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_destroy_node() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode) -> CUresult,
    super::GraphDestroyNodeError,
> {
    Mock::new(&sys::cuGraphDestroyNode)
}

/// The mock of [`graph_event_record_node_get_event`](crate::driver::graph_event_record_node_get_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_event_record_node_get_event() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, event_out: *mut CUevent) -> CUresult,
    super::GraphEventRecordNodeGetEventError,
> {
    Mock::new(&sys::cuGraphEventRecordNodeGetEvent)
}

/// The mock of [`graph_event_record_node_set_event`](crate::driver::graph_event_record_node_set_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_event_record_node_set_event() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, event: CUevent) -> CUresult,
    super::GraphEventRecordNodeSetEventError,
> {
    Mock::new(&sys::cuGraphEventRecordNodeSetEvent)
}

/// The mock of [`graph_event_wait_node_get_event`](crate::driver::graph_event_wait_node_get_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_event_wait_node_get_event() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, event_out: *mut CUevent) -> CUresult,
    super::GraphEventWaitNodeGetEventError,
> {
    Mock::new(&sys::cuGraphEventWaitNodeGetEvent)
}

/// The mock of [`graph_event_wait_node_set_event`](crate::driver::graph_event_wait_node_set_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_event_wait_node_set_event() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, event: CUevent) -> CUresult,
    super::GraphEventWaitNodeSetEventError,
> {
    Mock::new(&sys::cuGraphEventWaitNodeSetEvent)
}

/// The mock of [`graph_exec_batch_mem_op_node_set_params`](crate::driver::graph_exec_batch_mem_op_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_batch_mem_op_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExecBatchMemOpNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecBatchMemOpNodeSetParams)
}

/// The mock of [`graph_exec_child_graph_node_set_params`](crate::driver::graph_exec_child_graph_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_child_graph_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        childGraph: CUgraph,
    ) -> CUresult,
    super::GraphExecChildGraphNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecChildGraphNodeSetParams)
}

/// The mock of [`graph_exec_destroy`](crate::driver::graph_exec_destroy()).
#[inline]
pub fn graph_exec_destroy() -> Mock<
    unsafe extern "C" fn(hGraphExec: CUgraphExec) -> CUresult,
    super::GraphExecDestroyError,
> {
    Mock::new(&sys::cuGraphExecDestroy)
}

/// The mock of [`graph_exec_event_record_node_set_event`](crate::driver::graph_exec_event_record_node_set_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_event_record_node_set_event() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        event: CUevent,
    ) -> CUresult,
    super::GraphExecEventRecordNodeSetEventError,
> {
    Mock::new(&sys::cuGraphExecEventRecordNodeSetEvent)
}

/// The mock of [`graph_exec_event_wait_node_set_event`](crate::driver::graph_exec_event_wait_node_set_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_event_wait_node_set_event() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        event: CUevent,
    ) -> CUresult,
    super::GraphExecEventWaitNodeSetEventError,
> {
    Mock::new(&sys::cuGraphExecEventWaitNodeSetEvent)
}

/// The mock of [`graph_exec_external_semaphores_signal_node_set_params`](crate::driver::graph_exec_external_semaphores_signal_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_external_semaphores_signal_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExecExternalSemaphoresSignalNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecExternalSemaphoresSignalNodeSetParams)
}

/// The mock of [`graph_exec_external_semaphores_wait_node_set_params`](crate::driver::graph_exec_external_semaphores_wait_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_external_semaphores_wait_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExecExternalSemaphoresWaitNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecExternalSemaphoresWaitNodeSetParams)
}

/// The mock of [`graph_exec_get_flags`](crate::driver::graph_exec_get_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_get_flags() -> Mock<
    unsafe extern "C" fn(hGraphExec: CUgraphExec, flags: *mut cuuint64_t) -> CUresult,
    super::GraphExecGetFlagsError,
> {
    Mock::new(&sys::cuGraphExecGetFlags)
}

/// The mock of [`graph_exec_get_id`](crate::driver::graph_exec_get_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_get_id() -> Mock<
    unsafe extern "C" fn(hGraphExec: CUgraphExec, graphId: *mut c_uint) -> CUresult,
    super::GraphExecGetIdError,
> {
    Mock::new(&sys::cuGraphExecGetId)
}

/// The mock of [`graph_exec_host_node_set_params`](crate::driver::graph_exec_host_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_host_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExecHostNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecHostNodeSetParams)
}

/// The mock of [`graph_exec_kernel_node_set_params`](crate::driver::graph_exec_kernel_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_kernel_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExecKernelNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecKernelNodeSetParams)
}

/// The mock of [`graph_exec_memcpy_node_set_params`](crate::driver::graph_exec_memcpy_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_memcpy_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        copyParams: *const CUDA_MEMCPY3D,
        ctx: CUcontext,
    ) -> CUresult,
    super::GraphExecMemcpyNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecMemcpyNodeSetParams)
}

/// The mock of [`graph_exec_memset_node_set_params`](crate::driver::graph_exec_memset_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_memset_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
        ctx: CUcontext,
    ) -> CUresult,
    super::GraphExecMemsetNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecMemsetNodeSetParams)
}

/// The mock of [`graph_exec_node_set_params`](crate::driver::graph_exec_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_exec_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
    super::GraphExecNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExecNodeSetParams)
}

/// The mock of [`graph_exec_update`](crate::driver::graph_exec_update()).
#[inline]
pub fn graph_exec_update() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hGraph: CUgraph,
        resultInfo: *mut CUgraphExecUpdateResultInfo,
    ) -> CUresult,
    super::GraphExecUpdateError,
> {
    Mock::new(&sys::cuGraphExecUpdate)
}

/// The mock of [`graph_external_semaphores_signal_node_get_params`](crate::driver::graph_external_semaphores_signal_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_external_semaphores_signal_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        params_out: *mut CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExternalSemaphoresSignalNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphExternalSemaphoresSignalNodeGetParams)
}

/// The mock of [`graph_external_semaphores_signal_node_set_params`](crate::driver::graph_external_semaphores_signal_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_external_semaphores_signal_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExternalSemaphoresSignalNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExternalSemaphoresSignalNodeSetParams)
}

/// The mock of [`graph_external_semaphores_wait_node_get_params`](crate::driver::graph_external_semaphores_wait_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_external_semaphores_wait_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        params_out: *mut CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExternalSemaphoresWaitNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphExternalSemaphoresWaitNodeGetParams)
}

/// The mock of [`graph_external_semaphores_wait_node_set_params`](crate::driver::graph_external_semaphores_wait_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_external_semaphores_wait_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    ) -> CUresult,
    super::GraphExternalSemaphoresWaitNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphExternalSemaphoresWaitNodeSetParams)
}

/// The mock of [`graph_get_edges`](crate::driver::graph_get_edges()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_get_edges() -> Mock<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        from: *mut CUgraphNode,
        to: *mut CUgraphNode,
        edgeData: *mut CUgraphEdgeData,
        numEdges: *mut usize,
    ) -> CUresult,
    super::GraphGetEdgesError,
> {
    Mock::new(&sys::cuGraphGetEdges)
}

/// The mock of [`graph_get_id`](crate::driver::graph_get_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_get_id() -> Mock<
    unsafe extern "C" fn(hGraph: CUgraph, graphId: *mut c_uint) -> CUresult,
    super::GraphGetIdError,
> {
    Mock::new(&sys::cuGraphGetId)
}

/// The mock of [`graph_get_nodes`](crate::driver::graph_get_nodes()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_get_nodes() -> Mock<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        nodes: *mut CUgraphNode,
        numNodes: *mut usize,
    ) -> CUresult,
    super::GraphGetNodesError,
> {
    Mock::new(&sys::cuGraphGetNodes)
}

/// The mock of [`graph_get_root_nodes`](crate::driver::graph_get_root_nodes()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_get_root_nodes() -> Mock<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        rootNodes: *mut CUgraphNode,
        numRootNodes: *mut usize,
    ) -> CUresult,
    super::GraphGetRootNodesError,
> {
    Mock::new(&sys::cuGraphGetRootNodes)
}

/// The mock of [`graph_host_node_get_params`](crate::driver::graph_host_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_host_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUDA_HOST_NODE_PARAMS,
    ) -> CUresult,
    super::GraphHostNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphHostNodeGetParams)
}

/// The mock of [`graph_host_node_set_params`](crate::driver::graph_host_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_host_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult,
    super::GraphHostNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphHostNodeSetParams)
}

/// The mock of [`graph_instantiate`](crate::driver::graph_instantiate()).
#[inline]
pub fn graph_instantiate() -> Mock<
    unsafe extern "C" fn(
        phGraphExec: *mut CUgraphExec,
        hGraph: CUgraph,
        flags: c_ulonglong,
    ) -> CUresult,
    super::GraphInstantiateError,
> {
    Mock::new(&sys::cuGraphInstantiate)
}

/// The mock of [`graph_instantiate_with_params`](crate::driver::graph_instantiate_with_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_instantiate_with_params() -> Mock<
    unsafe extern "C" fn(
        phGraphExec: *mut CUgraphExec,
        hGraph: CUgraph,
        instantiateParams: *mut CUDA_GRAPH_INSTANTIATE_PARAMS,
    ) -> CUresult,
    super::GraphInstantiateWithParamsError,
> {
    Mock::new(&sys::cuGraphInstantiateWithParams)
}

/// The mock of [`graph_kernel_node_copy_attributes`](crate::driver::graph_kernel_node_copy_attributes()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_kernel_node_copy_attributes() -> Mock<
    unsafe extern "C" fn(dst: CUgraphNode, src: CUgraphNode) -> CUresult,
    super::GraphKernelNodeCopyAttributesError,
> {
    Mock::new(&sys::cuGraphKernelNodeCopyAttributes)
}

/// The mock of [`graph_kernel_node_get_attribute`](crate::driver::graph_kernel_node_get_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_kernel_node_get_attribute() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        attr: CUkernelNodeAttrID,
        value_out: *mut CUkernelNodeAttrValue,
    ) -> CUresult,
    super::GraphKernelNodeGetAttributeError,
> {
    Mock::new(&sys::cuGraphKernelNodeGetAttribute)
}

/// The mock of [`graph_kernel_node_get_params`](crate::driver::graph_kernel_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_kernel_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult,
    super::GraphKernelNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphKernelNodeGetParams)
}

/// The mock of [`graph_kernel_node_set_attribute`](crate::driver::graph_kernel_node_set_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_kernel_node_set_attribute() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        attr: CUkernelNodeAttrID,
        value: *const CUkernelNodeAttrValue,
    ) -> CUresult,
    super::GraphKernelNodeSetAttributeError,
> {
    Mock::new(&sys::cuGraphKernelNodeSetAttribute)
}

/// The mock of [`graph_kernel_node_set_params`](crate::driver::graph_kernel_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_kernel_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult,
    super::GraphKernelNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphKernelNodeSetParams)
}

/// The mock of [`graph_launch`](crate::driver::graph_launch()).
#[inline]
pub fn graph_launch() -> Mock<
    unsafe extern "C" fn(hGraphExec: CUgraphExec, hStream: CUstream) -> CUresult,
    super::GraphLaunchError,
> {
    Mock::new(&sys::cuGraphLaunch)
}

/// The mock of [`graph_mem_alloc_node_get_params`](crate::driver::graph_mem_alloc_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_mem_alloc_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        params_out: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
    ) -> CUresult,
    super::GraphMemAllocNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphMemAllocNodeGetParams)
}

/// The mock of [`graph_mem_free_node_get_params`](crate::driver::graph_mem_free_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_mem_free_node_get_params() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, dptr_out: *mut CUdeviceptr) -> CUresult,
    super::GraphMemFreeNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphMemFreeNodeGetParams)
}

/// The mock of [`graph_memcpy_node_get_params`](crate::driver::graph_memcpy_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_memcpy_node_get_params() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, nodeParams: *mut CUDA_MEMCPY3D) -> CUresult,
    super::GraphMemcpyNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphMemcpyNodeGetParams)
}

/// The mock of [`graph_memcpy_node_set_params`](crate::driver::graph_memcpy_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_memcpy_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_MEMCPY3D,
    ) -> CUresult,
    super::GraphMemcpyNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphMemcpyNodeSetParams)
}

/// The mock of [`graph_memset_node_get_params`](crate::driver::graph_memset_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_memset_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUDA_MEMSET_NODE_PARAMS,
    ) -> CUresult,
    super::GraphMemsetNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphMemsetNodeGetParams)
}

/// The mock of [`graph_memset_node_set_params`](crate::driver::graph_memset_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_memset_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_MEMSET_NODE_PARAMS,
    ) -> CUresult,
    super::GraphMemsetNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphMemsetNodeSetParams)
}

/// The mock of [`graph_node_find_in_clone`](crate::driver::graph_node_find_in_clone()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_find_in_clone() -> Mock<
    unsafe extern "C" fn(
        phNode: *mut CUgraphNode,
        hOriginalNode: CUgraphNode,
        hClonedGraph: CUgraph,
    ) -> CUresult,
    super::GraphNodeFindInCloneError,
> {
    Mock::new(&sys::cuGraphNodeFindInClone)
}

/// The mock of [`graph_node_get_containing_graph`](crate::driver::graph_node_get_containing_graph()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_get_containing_graph() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, phGraph: *mut CUgraph) -> CUresult,
    super::GraphNodeGetContainingGraphError,
> {
    Mock::new(&sys::cuGraphNodeGetContainingGraph)
}

/// The mock of [`graph_node_get_dependencies`](crate::driver::graph_node_get_dependencies()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_get_dependencies() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        dependencies: *mut CUgraphNode,
        edgeData: *mut CUgraphEdgeData,
        numDependencies: *mut usize,
    ) -> CUresult,
    super::GraphNodeGetDependenciesError,
> {
    Mock::new(&sys::cuGraphNodeGetDependencies)
}

/// The mock of [`graph_node_get_dependent_nodes`](crate::driver::graph_node_get_dependent_nodes()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_get_dependent_nodes() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        dependentNodes: *mut CUgraphNode,
        edgeData: *mut CUgraphEdgeData,
        numDependentNodes: *mut usize,
    ) -> CUresult,
    super::GraphNodeGetDependentNodesError,
> {
    Mock::new(&sys::cuGraphNodeGetDependentNodes)
}

/// The mock of [`graph_node_get_enabled`](crate::driver::graph_node_get_enabled()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_get_enabled() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        isEnabled: *mut c_uint,
    ) -> CUresult,
    super::GraphNodeGetEnabledError,
> {
    Mock::new(&sys::cuGraphNodeGetEnabled)
}

/// The mock of [`graph_node_get_local_id`](crate::driver::graph_node_get_local_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_get_local_id() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, nodeId: *mut c_uint) -> CUresult,
    super::GraphNodeGetLocalIdError,
> {
    Mock::new(&sys::cuGraphNodeGetLocalId)
}

/// The mock of [`graph_node_get_params`](crate::driver::graph_node_get_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_get_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
    super::GraphNodeGetParamsError,
> {
    Mock::new(&sys::cuGraphNodeGetParams)
}

/// The mock of [`graph_node_get_tools_id`](crate::driver::graph_node_get_tools_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_get_tools_id() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, toolsNodeId: *mut c_ulonglong) -> CUresult,
    super::GraphNodeGetToolsIdError,
> {
    Mock::new(&sys::cuGraphNodeGetToolsId)
}

/// The mock of [`graph_node_get_type`](crate::driver::graph_node_get_type()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_get_type() -> Mock<
    unsafe extern "C" fn(hNode: CUgraphNode, type_: *mut CUgraphNodeType) -> CUresult,
    super::GraphNodeGetTypeError,
> {
    Mock::new(&sys::cuGraphNodeGetType)
}

/// The mock of [`graph_node_set_enabled`](crate::driver::graph_node_set_enabled()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_set_enabled() -> Mock<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        isEnabled: c_uint,
    ) -> CUresult,
    super::GraphNodeSetEnabledError,
> {
    Mock::new(&sys::cuGraphNodeSetEnabled)
}

/// The mock of [`graph_node_set_params`](crate::driver::graph_node_set_params()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_set_params() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
    super::GraphNodeSetParamsError,
> {
    Mock::new(&sys::cuGraphNodeSetParams)
}

/// The mock of [`graph_node_set_params_v2`](crate::driver::graph_node_set_params_v2()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_node_set_params_v2() -> Mock<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
    super::GraphNodeSetParamsV2Error,
> {
    Mock::new(&sys::cuGraphNodeSetParams_v2)
}

/// The mock of [`graph_release_user_object`](crate::driver::graph_release_user_object()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_release_user_object() -> Mock<
    unsafe extern "C" fn(
        graph: CUgraph,
        object: CUuserObject,
        count: c_uint,
    ) -> CUresult,
    super::GraphReleaseUserObjectError,
> {
    Mock::new(&sys::cuGraphReleaseUserObject)
}

/// The mock of [`graph_remove_dependencies`](crate::driver::graph_remove_dependencies()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_remove_dependencies() -> Mock<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        from: *const CUgraphNode,
        to: *const CUgraphNode,
        edgeData: *const CUgraphEdgeData,
        numDependencies: usize,
    ) -> CUresult,
    super::GraphRemoveDependenciesError,
> {
    Mock::new(&sys::cuGraphRemoveDependencies)
}

/// The mock of [`graph_retain_user_object`](crate::driver::graph_retain_user_object()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_retain_user_object() -> Mock<
    unsafe extern "C" fn(
        graph: CUgraph,
        object: CUuserObject,
        count: c_uint,
        flags: c_uint,
    ) -> CUresult,
    super::GraphRetainUserObjectError,
> {
    Mock::new(&sys::cuGraphRetainUserObject)
}

/// The mock of [`graph_upload`](crate::driver::graph_upload()).
#[cfg(feature = "driver")]
#[inline]
pub fn graph_upload() -> Mock<
    unsafe extern "C" fn(hGraphExec: CUgraphExec, hStream: CUstream) -> CUresult,
    super::GraphUploadError,
> {
    Mock::new(&sys::cuGraphUpload)
}

/// The mock of [`graphics_egl_register_image`](crate::driver::graphics_egl_register_image()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_egl_register_image() -> Mock<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        image: EGLImageKHR,
        flags: c_uint,
    ) -> CUresult,
    super::GraphicsEglRegisterImageError,
> {
    Mock::new(&sys::cuGraphicsEGLRegisterImage)
}

/// The mock of [`graphics_gl_register_buffer`](crate::driver::graphics_gl_register_buffer()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_gl_register_buffer() -> Mock<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        buffer: GLuint,
        Flags: c_uint,
    ) -> CUresult,
    super::GraphicsGlRegisterBufferError,
> {
    Mock::new(&sys::cuGraphicsGLRegisterBuffer)
}

/// The mock of [`graphics_gl_register_image`](crate::driver::graphics_gl_register_image()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_gl_register_image() -> Mock<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        image: GLuint,
        target: GLenum,
        Flags: c_uint,
    ) -> CUresult,
    super::GraphicsGlRegisterImageError,
> {
    Mock::new(&sys::cuGraphicsGLRegisterImage)
}

/// The mock of [`graphics_map_resources`](crate::driver::graphics_map_resources()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_map_resources() -> Mock<
    unsafe extern "C" fn(
        count: c_uint,
        resources: *mut CUgraphicsResource,
        hStream: CUstream,
    ) -> CUresult,
    super::GraphicsMapResourcesError,
> {
    Mock::new(&sys::cuGraphicsMapResources)
}

/// The mock of [`graphics_resource_get_mapped_egl_frame`](crate::driver::graphics_resource_get_mapped_egl_frame()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_resource_get_mapped_egl_frame() -> Mock<
    unsafe extern "C" fn(
        eglFrame: *mut CUeglFrame,
        resource: CUgraphicsResource,
        index: c_uint,
        mipLevel: c_uint,
    ) -> CUresult,
    super::GraphicsResourceGetMappedEglFrameError,
> {
    Mock::new(&sys::cuGraphicsResourceGetMappedEglFrame)
}

/// The mock of [`graphics_resource_get_mapped_mipmapped_array`](crate::driver::graphics_resource_get_mapped_mipmapped_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_resource_get_mapped_mipmapped_array() -> Mock<
    unsafe extern "C" fn(
        pMipmappedArray: *mut CUmipmappedArray,
        resource: CUgraphicsResource,
    ) -> CUresult,
    super::GraphicsResourceGetMappedMipmappedArrayError,
> {
    Mock::new(&sys::cuGraphicsResourceGetMappedMipmappedArray)
}

/// The mock of [`graphics_resource_get_mapped_pointer`](crate::driver::graphics_resource_get_mapped_pointer()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_resource_get_mapped_pointer() -> Mock<
    unsafe extern "C" fn(
        pDevPtr: *mut CUdeviceptr,
        pSize: *mut usize,
        resource: CUgraphicsResource,
    ) -> CUresult,
    super::GraphicsResourceGetMappedPointerError,
> {
    Mock::new(&sys::cuGraphicsResourceGetMappedPointer)
}

/// The mock of [`graphics_resource_set_map_flags`](crate::driver::graphics_resource_set_map_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_resource_set_map_flags() -> Mock<
    unsafe extern "C" fn(resource: CUgraphicsResource, flags: c_uint) -> CUresult,
    super::GraphicsResourceSetMapFlagsError,
> {
    Mock::new(&sys::cuGraphicsResourceSetMapFlags)
}

/// The mock of [`graphics_sub_resource_get_mapped_array`](crate::driver::graphics_sub_resource_get_mapped_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_sub_resource_get_mapped_array() -> Mock<
    unsafe extern "C" fn(
        pArray: *mut CUarray,
        resource: CUgraphicsResource,
        arrayIndex: c_uint,
        mipLevel: c_uint,
    ) -> CUresult,
    super::GraphicsSubResourceGetMappedArrayError,
> {
    Mock::new(&sys::cuGraphicsSubResourceGetMappedArray)
}

/// The mock of [`graphics_unmap_resources`](crate::driver::graphics_unmap_resources()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_unmap_resources() -> Mock<
    unsafe extern "C" fn(
        count: c_uint,
        resources: *mut CUgraphicsResource,
        hStream: CUstream,
    ) -> CUresult,
    super::GraphicsUnmapResourcesError,
> {
    Mock::new(&sys::cuGraphicsUnmapResources)
}

/// The mock of [`graphics_unregister_resource`](crate::driver::graphics_unregister_resource()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_unregister_resource() -> Mock<
    unsafe extern "C" fn(resource: CUgraphicsResource) -> CUresult,
    super::GraphicsUnregisterResourceError,
> {
    Mock::new(&sys::cuGraphicsUnregisterResource)
}

/// The mock of [`graphics_vdpau_register_output_surface`](crate::driver::graphics_vdpau_register_output_surface()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_vdpau_register_output_surface() -> Mock<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        vdpSurface: VdpOutputSurface,
        flags: c_uint,
    ) -> CUresult,
    super::GraphicsVdpauRegisterOutputSurfaceError,
> {
    Mock::new(&sys::cuGraphicsVDPAURegisterOutputSurface)
}

/// The mock of [`graphics_vdpau_register_video_surface`](crate::driver::graphics_vdpau_register_video_surface()).
#[cfg(feature = "driver")]
#[inline]
pub fn graphics_vdpau_register_video_surface() -> Mock<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        vdpSurface: VdpVideoSurface,
        flags: c_uint,
    ) -> CUresult,
    super::GraphicsVdpauRegisterVideoSurfaceError,
> {
    Mock::new(&sys::cuGraphicsVDPAURegisterVideoSurface)
}

/// The mock of [`green_ctx_create`](crate::driver::green_ctx_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn green_ctx_create() -> Mock<
    unsafe extern "C" fn(
        phCtx: *mut CUgreenCtx,
        desc: CUdevResourceDesc,
        dev: CUdevice,
        flags: c_uint,
    ) -> CUresult,
    super::GreenCtxCreateError,
> {
    Mock::new(&sys::cuGreenCtxCreate)
}

/// The mock of [`green_ctx_destroy`](crate::driver::green_ctx_destroy()).
#[cfg(feature = "driver")]
#[inline]
pub fn green_ctx_destroy() -> Mock<
    unsafe extern "C" fn(hCtx: CUgreenCtx) -> CUresult,
    super::GreenCtxDestroyError,
> {
    Mock::new(&sys::cuGreenCtxDestroy)
}

/// The mock of [`green_ctx_get_dev_resource`](crate::driver::green_ctx_get_dev_resource()).
#[cfg(feature = "driver")]
#[inline]
pub fn green_ctx_get_dev_resource() -> Mock<
    unsafe extern "C" fn(
        hCtx: CUgreenCtx,
        resource: *mut CUdevResource,
        type_: CUdevResourceType,
    ) -> CUresult,
    super::GreenCtxGetDevResourceError,
> {
    Mock::new(&sys::cuGreenCtxGetDevResource)
}

/// The mock of [`green_ctx_get_id`](crate::driver::green_ctx_get_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn green_ctx_get_id() -> Mock<
    unsafe extern "C" fn(greenCtx: CUgreenCtx, greenCtxId: *mut c_ulonglong) -> CUresult,
    super::GreenCtxGetIdError,
> {
    Mock::new(&sys::cuGreenCtxGetId)
}

/// The mock of [`green_ctx_record_event`](crate::driver::green_ctx_record_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn green_ctx_record_event() -> Mock<
    unsafe extern "C" fn(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult,
    super::GreenCtxRecordEventError,
> {
    Mock::new(&sys::cuGreenCtxRecordEvent)
}

/// The mock of [`green_ctx_stream_create`](crate::driver::green_ctx_stream_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn green_ctx_stream_create() -> Mock<
    unsafe extern "C" fn(
        phStream: *mut CUstream,
        greenCtx: CUgreenCtx,
        flags: c_uint,
        priority: c_int,
    ) -> CUresult,
    super::GreenCtxStreamCreateError,
> {
    Mock::new(&sys::cuGreenCtxStreamCreate)
}

/// The mock of [`green_ctx_wait_event`](crate::driver::green_ctx_wait_event()).
#[cfg(feature = "driver")]
#[inline]
pub fn green_ctx_wait_event() -> Mock<
    unsafe extern "C" fn(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult,
    super::GreenCtxWaitEventError,
> {
    Mock::new(&sys::cuGreenCtxWaitEvent)
}

/// The mock of [`import_external_memory`](crate::driver::import_external_memory()).
#[cfg(feature = "driver")]
#[inline]
pub fn import_external_memory() -> Mock<
    unsafe extern "C" fn(
        extMem_out: *mut CUexternalMemory,
        memHandleDesc: *const CUDA_EXTERNAL_MEMORY_HANDLE_DESC,
    ) -> CUresult,
    super::ImportExternalMemoryError,
> {
    Mock::new(&sys::cuImportExternalMemory)
}

/// The mock of [`import_external_semaphore`](crate::driver::import_external_semaphore()).
#[cfg(feature = "driver")]
#[inline]
pub fn import_external_semaphore() -> Mock<
    unsafe extern "C" fn(
        extSem_out: *mut CUexternalSemaphore,
        semHandleDesc: *const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
    ) -> CUresult,
    super::ImportExternalSemaphoreError,
> {
    Mock::new(&sys::cuImportExternalSemaphore)
}

/// The mock of [`init`](crate::driver::init()).
#[inline]
pub fn init() -> Mock<
    unsafe extern "C" fn(Flags: c_uint) -> CUresult,
    super::InitError,
> {
    Mock::new(&sys::cuInit)
}

/// The mock of [`ipc_close_mem_handle`](crate::driver::ipc_close_mem_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn ipc_close_mem_handle() -> Mock<
    unsafe extern "C" fn(dptr: CUdeviceptr) -> CUresult,
    super::IpcCloseMemHandleError,
> {
    Mock::new(&sys::cuIpcCloseMemHandle)
}

/// The mock of [`ipc_get_event_handle`](crate::driver::ipc_get_event_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn ipc_get_event_handle() -> Mock<
    unsafe extern "C" fn(pHandle: *mut CUipcEventHandle, event: CUevent) -> CUresult,
    super::IpcGetEventHandleError,
> {
    Mock::new(&sys::cuIpcGetEventHandle)
}

/// The mock of [`ipc_get_mem_handle`](crate::driver::ipc_get_mem_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn ipc_get_mem_handle() -> Mock<
    unsafe extern "C" fn(pHandle: *mut CUipcMemHandle, dptr: CUdeviceptr) -> CUresult,
    super::IpcGetMemHandleError,
> {
    Mock::new(&sys::cuIpcGetMemHandle)
}

/// The mock of [`ipc_open_event_handle`](crate::driver::ipc_open_event_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn ipc_open_event_handle() -> Mock<
    unsafe extern "C" fn(phEvent: *mut CUevent, handle: CUipcEventHandle) -> CUresult,
    super::IpcOpenEventHandleError,
> {
    Mock::new(&sys::cuIpcOpenEventHandle)
}

/// The mock of [`ipc_open_mem_handle`](crate::driver::ipc_open_mem_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn ipc_open_mem_handle() -> Mock<
    unsafe extern "C" fn(
        pdptr: *mut CUdeviceptr,
        handle: CUipcMemHandle,
        Flags: c_uint,
    ) -> CUresult,
    super::IpcOpenMemHandleError,
> {
    Mock::new(&sys::cuIpcOpenMemHandle)
}

/// The mock of [`kernel_get_attribute`](crate::driver::kernel_get_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn kernel_get_attribute() -> Mock<
    unsafe extern "C" fn(
        pi: *mut c_int,
        attrib: CUfunction_attribute,
        kernel: CUkernel,
        dev: CUdevice,
    ) -> CUresult,
    super::KernelGetAttributeError,
> {
    Mock::new(&sys::cuKernelGetAttribute)
}

/// The mock of [`kernel_get_function`](crate::driver::kernel_get_function()).
#[cfg(feature = "driver")]
#[inline]
pub fn kernel_get_function() -> Mock<
    unsafe extern "C" fn(pFunc: *mut CUfunction, kernel: CUkernel) -> CUresult,
    super::KernelGetFunctionError,
> {
    Mock::new(&sys::cuKernelGetFunction)
}

/// The mock of [`kernel_get_library`](crate::driver::kernel_get_library()).
#[cfg(feature = "driver")]
#[inline]
pub fn kernel_get_library() -> Mock<
    unsafe extern "C" fn(pLib: *mut CUlibrary, kernel: CUkernel) -> CUresult,
    super::KernelGetLibraryError,
> {
    Mock::new(&sys::cuKernelGetLibrary)
}

/// The mock of [`kernel_get_name`](crate::driver::kernel_get_name()).
#[cfg(feature = "driver")]
#[inline]
pub fn kernel_get_name() -> Mock<
    unsafe extern "C" fn(name: *mut *const c_char, hfunc: CUkernel) -> CUresult,
    super::KernelGetNameError,
> {
    Mock::new(&sys::cuKernelGetName)
}

/// The mock of [`kernel_get_param_count`](crate::driver::kernel_get_param_count()).
#[cfg(feature = "driver")]
#[inline]
pub fn kernel_get_param_count() -> Mock<
    unsafe extern "C" fn(kernel: CUkernel, paramCount: *mut usize) -> CUresult,
    super::KernelGetParamCountError,
> {
    Mock::new(&sys::cuKernelGetParamCount)
}

/// The mock of [`kernel_get_param_info`](crate::driver::kernel_get_param_info()).
#[cfg(feature = "driver")]
#[inline]
pub fn kernel_get_param_info() -> Mock<
    unsafe extern "C" fn(
        kernel: CUkernel,
        paramIndex: usize,
        paramOffset: *mut usize,
        paramSize: *mut usize,
    ) -> CUresult,
    super::KernelGetParamInfoError,
> {
    Mock::new(&sys::cuKernelGetParamInfo)
}

/// The mock of [`kernel_set_attribute`](crate::driver::kernel_set_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn kernel_set_attribute() -> Mock<
    unsafe extern "C" fn(
        attrib: CUfunction_attribute,
        val: c_int,
        kernel: CUkernel,
        dev: CUdevice,
    ) -> CUresult,
    super::KernelSetAttributeError,
> {
    Mock::new(&sys::cuKernelSetAttribute)
}

/// The mock of [`kernel_set_cache_config`](crate::driver::kernel_set_cache_config()).
#[cfg(feature = "driver")]
#[inline]
pub fn kernel_set_cache_config() -> Mock<
    unsafe extern "C" fn(
        kernel: CUkernel,
        config: CUfunc_cache,
        dev: CUdevice,
    ) -> CUresult,
    super::KernelSetCacheConfigError,
> {
    Mock::new(&sys::cuKernelSetCacheConfig)
}

/// The mock of [`launch`](crate::driver::launch()).
#[cfg(feature = "driver")]
#[inline]
pub fn launch() -> Mock<
    unsafe extern "C" fn(f: CUfunction) -> CUresult,
    super::LaunchError,
> {
    Mock::new(&sys::cuLaunch)
}

/// The mock of [`launch_cooperative_kernel`](crate::driver::launch_cooperative_kernel()).
#[cfg(feature = "driver")]
#[inline]
pub fn launch_cooperative_kernel() -> Mock<
    unsafe extern "C" fn(
        f: CUfunction,
        gridDimX: c_uint,
        gridDimY: c_uint,
        gridDimZ: c_uint,
        blockDimX: c_uint,
        blockDimY: c_uint,
        blockDimZ: c_uint,
        sharedMemBytes: c_uint,
        hStream: CUstream,
        kernelParams: *mut *mut c_void,
    ) -> CUresult,
    super::LaunchCooperativeKernelError,
> {
    Mock::new(&sys::cuLaunchCooperativeKernel)
}

/// The mock of [`launch_cooperative_kernel_multi_device`](crate::driver::launch_cooperative_kernel_multi_device()).
#[cfg(feature = "driver")]
#[inline]
pub fn launch_cooperative_kernel_multi_device() -> Mock<
    unsafe extern "C" fn(
        launchParamsList: *mut CUDA_LAUNCH_PARAMS,
        numDevices: c_uint,
        flags: c_uint,
    ) -> CUresult,
    super::LaunchCooperativeKernelMultiDeviceError,
> {
    Mock::new(&sys::cuLaunchCooperativeKernelMultiDevice)
}

/// The mock of [`launch_grid`](crate::driver::launch_grid()).
#[cfg(feature = "driver")]
#[inline]
pub fn launch_grid() -> Mock<
    unsafe extern "C" fn(
        f: CUfunction,
        grid_width: c_int,
        grid_height: c_int,
    ) -> CUresult,
    super::LaunchGridError,
> {
    Mock::new(&sys::cuLaunchGrid)
}

/// The mock of [`launch_grid_async`](crate::driver::launch_grid_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn launch_grid_async() -> Mock<
    unsafe extern "C" fn(
        f: CUfunction,
        grid_width: c_int,
        grid_height: c_int,
        hStream: CUstream,
    ) -> CUresult,
    super::LaunchGridAsyncError,
> {
    Mock::new(&sys::cuLaunchGridAsync)
}

/// The mock of [`launch_host_func`](crate::driver::launch_host_func()).
#[cfg(feature = "driver")]
#[inline]
pub fn launch_host_func() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        fn_: CUhostFn,
        userData: *mut c_void,
    ) -> CUresult,
    super::LaunchHostFuncError,
> {
    Mock::new(&sys::cuLaunchHostFunc)
}

/// The mock of [`launch_host_func_v2`](crate::driver::launch_host_func_v2()).
#[cfg(feature = "driver")]
#[inline]
pub fn launch_host_func_v2() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        fn_: CUhostFn,
        userData: *mut c_void,
        syncMode: c_uint,
    ) -> CUresult,
    super::LaunchHostFuncV2Error,
> {
    Mock::new(&sys::cuLaunchHostFunc_v2)
}

/// The mock of [`launch_kernel`](crate::driver::launch_kernel()).
#[inline]
pub fn launch_kernel() -> Mock<
    unsafe extern "C" fn(
        f: CUfunction,
        gridDimX: c_uint,
        gridDimY: c_uint,
        gridDimZ: c_uint,
        blockDimX: c_uint,
        blockDimY: c_uint,
        blockDimZ: c_uint,
        sharedMemBytes: c_uint,
        hStream: CUstream,
        kernelParams: *mut *mut c_void,
        extra: *mut *mut c_void,
    ) -> CUresult,
    super::LaunchKernelError,
> {
    Mock::new(&sys::cuLaunchKernel)
}

/// The mock of [`launch_kernel_ex`](crate::driver::launch_kernel_ex()).
#[inline]
pub fn launch_kernel_ex() -> Mock<
    unsafe extern "C" fn(
        config: *const CUlaunchConfig,
        f: CUfunction,
        kernelParams: *mut *mut c_void,
        extra: *mut *mut c_void,
    ) -> CUresult,
    super::LaunchKernelExError,
> {
    Mock::new(&sys::cuLaunchKernelEx)
}

/// The mock of [`library_enumerate_kernels`](crate::driver::library_enumerate_kernels()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_enumerate_kernels() -> Mock<
    unsafe extern "C" fn(
        kernels: *mut CUkernel,
        numKernels: c_uint,
        lib: CUlibrary,
    ) -> CUresult,
    super::LibraryEnumerateKernelsError,
> {
    Mock::new(&sys::cuLibraryEnumerateKernels)
}

/// The mock of [`library_get_global`](crate::driver::library_get_global()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_get_global() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytes: *mut usize,
        library: CUlibrary,
        name: *const c_char,
    ) -> CUresult,
    super::LibraryGetGlobalError,
> {
    Mock::new(&sys::cuLibraryGetGlobal)
}

/// The mock of [`library_get_kernel`](crate::driver::library_get_kernel()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_get_kernel() -> Mock<
    unsafe extern "C" fn(
        pKernel: *mut CUkernel,
        library: CUlibrary,
        name: *const c_char,
    ) -> CUresult,
    super::LibraryGetKernelError,
> {
    Mock::new(&sys::cuLibraryGetKernel)
}

/// The mock of [`library_get_kernel_count`](crate::driver::library_get_kernel_count()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_get_kernel_count() -> Mock<
    unsafe extern "C" fn(count: *mut c_uint, lib: CUlibrary) -> CUresult,
    super::LibraryGetKernelCountError,
> {
    Mock::new(&sys::cuLibraryGetKernelCount)
}

/// The mock of [`library_get_managed`](crate::driver::library_get_managed()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_get_managed() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytes: *mut usize,
        library: CUlibrary,
        name: *const c_char,
    ) -> CUresult,
    super::LibraryGetManagedError,
> {
    Mock::new(&sys::cuLibraryGetManaged)
}

/// The mock of [`library_get_module`](crate::driver::library_get_module()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_get_module() -> Mock<
    unsafe extern "C" fn(pMod: *mut CUmodule, library: CUlibrary) -> CUresult,
    super::LibraryGetModuleError,
> {
    Mock::new(&sys::cuLibraryGetModule)
}

/// The mock of [`library_get_unified_function`](crate::driver::library_get_unified_function()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_get_unified_function() -> Mock<
    unsafe extern "C" fn(
        fptr: *mut *mut c_void,
        library: CUlibrary,
        symbol: *const c_char,
    ) -> CUresult,
    super::LibraryGetUnifiedFunctionError,
> {
    Mock::new(&sys::cuLibraryGetUnifiedFunction)
}

/// The mock of [`library_load_data`](crate::driver::library_load_data()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_load_data() -> Mock<
    unsafe extern "C" fn(
        library: *mut CUlibrary,
        code: *const c_void,
        jitOptions: *mut CUjit_option,
        jitOptionsValues: *mut *mut c_void,
        numJitOptions: c_uint,
        libraryOptions: *mut CUlibraryOption,
        libraryOptionValues: *mut *mut c_void,
        numLibraryOptions: c_uint,
    ) -> CUresult,
    super::LibraryLoadDataError,
> {
    Mock::new(&sys::cuLibraryLoadData)
}

/// The mock of [`library_load_from_file`](crate::driver::library_load_from_file()).
#[cfg(feature = "driver")]
#[inline]
pub fn library_load_from_file() -> Mock<
    unsafe extern "C" fn(
        library: *mut CUlibrary,
        fileName: *const c_char,
        jitOptions: *mut CUjit_option,
        jitOptionsValues: *mut *mut c_void,
        numJitOptions: c_uint,
        libraryOptions: *mut CUlibraryOption,
        libraryOptionValues: *mut *mut c_void,
        numLibraryOptions: c_uint,
    ) -> CUresult,
    super::LibraryLoadFromFileError,
> {
    Mock::new(&sys::cuLibraryLoadFromFile)
}

/// The mock of [`library_unload`](crate::driver::library_unload()).
#[inline]
pub fn library_unload() -> Mock<
    unsafe extern "C" fn(library: CUlibrary) -> CUresult,
    super::LibraryUnloadError,
> {
    Mock::new(&sys::cuLibraryUnload)
}

/// The mock of [`link_add_data`](crate::driver::link_add_data()).
#[cfg(feature = "driver")]
#[inline]
pub fn link_add_data() -> Mock<
    unsafe extern "C" fn(
        state: CUlinkState,
        type_: CUjitInputType,
        data: *mut c_void,
        size: usize,
        name: *const c_char,
        numOptions: c_uint,
        options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
    ) -> CUresult,
    super::LinkAddDataError,
> {
    Mock::new(&sys::cuLinkAddData)
}

/// The mock of [`link_add_file`](crate::driver::link_add_file()).
#[cfg(feature = "driver")]
#[inline]
pub fn link_add_file() -> Mock<
    unsafe extern "C" fn(
        state: CUlinkState,
        type_: CUjitInputType,
        path: *const c_char,
        numOptions: c_uint,
        options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
    ) -> CUresult,
    super::LinkAddFileError,
> {
    Mock::new(&sys::cuLinkAddFile)
}

/// The mock of [`link_complete`](crate::driver::link_complete()).
#[cfg(feature = "driver")]
#[inline]
pub fn link_complete() -> Mock<
    unsafe extern "C" fn(
        state: CUlinkState,
        cubinOut: *mut *mut c_void,
        sizeOut: *mut usize,
    ) -> CUresult,
    super::LinkCompleteError,
> {
    Mock::new(&sys::cuLinkComplete)
}

/// The mock of [`link_create`](crate::driver::link_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn link_create() -> Mock<
    unsafe extern "C" fn(
        numOptions: c_uint,
        options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
        stateOut: *mut CUlinkState,
    ) -> CUresult,
    super::LinkCreateError,
> {
    Mock::new(&sys::cuLinkCreate)
}

/// The mock of [`link_destroy`](crate::driver::link_destroy()).
#[cfg(feature = "driver")]
#[inline]
pub fn link_destroy() -> Mock<
    unsafe extern "C" fn(state: CUlinkState) -> CUresult,
    super::LinkDestroyError,
> {
    Mock::new(&sys::cuLinkDestroy)
}

/// The mock of [`logical_endpoint_add_device`](crate::driver::logical_endpoint_add_device()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_add_device() -> Mock<
    unsafe extern "C" fn(leId: CUlogicalEndpointId, dev: CUdevice) -> CUresult,
    super::LogicalEndpointAddDeviceError,
> {
    Mock::new(&sys::cuLogicalEndpointAddDevice)
}

/// The mock of [`logical_endpoint_bind_addr`](crate::driver::logical_endpoint_bind_addr()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_bind_addr() -> Mock<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        dev: CUdevice,
        offset: cuuint64_t,
        ptr: *mut c_void,
        size: cuuint64_t,
        flags: c_ulonglong,
    ) -> CUresult,
    super::LogicalEndpointBindAddrError,
> {
    Mock::new(&sys::cuLogicalEndpointBindAddr)
}

/// The mock of [`logical_endpoint_bind_mem`](crate::driver::logical_endpoint_bind_mem()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_bind_mem() -> Mock<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        dev: CUdevice,
        offset: cuuint64_t,
        memHandle: CUmemGenericAllocationHandle,
        memOffset: cuuint64_t,
        size: cuuint64_t,
        flags: c_ulonglong,
    ) -> CUresult,
    super::LogicalEndpointBindMemError,
> {
    Mock::new(&sys::cuLogicalEndpointBindMem)
}

/// The mock of [`logical_endpoint_create`](crate::driver::logical_endpoint_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_create() -> Mock<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        prop: *const CUlogicalEndpointProp,
    ) -> CUresult,
    super::LogicalEndpointCreateError,
> {
    Mock::new(&sys::cuLogicalEndpointCreate)
}

/// The mock of [`logical_endpoint_destroy`](crate::driver::logical_endpoint_destroy()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_destroy() -> Mock<
    unsafe extern "C" fn(leId: CUlogicalEndpointId) -> CUresult,
    super::LogicalEndpointDestroyError,
> {
    Mock::new(&sys::cuLogicalEndpointDestroy)
}

/// The mock of [`logical_endpoint_export`](crate::driver::logical_endpoint_export()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_export() -> Mock<
    unsafe extern "C" fn(
        handle: *mut c_void,
        leId: CUlogicalEndpointId,
        handleType: CUlogicalEndpointIpcHandleType,
    ) -> CUresult,
    super::LogicalEndpointExportError,
> {
    Mock::new(&sys::cuLogicalEndpointExport)
}

/// The mock of [`logical_endpoint_get_limits`](crate::driver::logical_endpoint_get_limits()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_get_limits() -> Mock<
    unsafe extern "C" fn(
        bindAlignment: *mut cuuint64_t,
        maxSize: *mut cuuint64_t,
        prop: *const CUlogicalEndpointProp,
    ) -> CUresult,
    super::LogicalEndpointGetLimitsError,
> {
    Mock::new(&sys::cuLogicalEndpointGetLimits)
}

/// The mock of [`logical_endpoint_id_release`](crate::driver::logical_endpoint_id_release()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_id_release() -> Mock<
    unsafe extern "C" fn(baseLeId: CUlogicalEndpointId, count: cuuint32_t) -> CUresult,
    super::LogicalEndpointIdReleaseError,
> {
    Mock::new(&sys::cuLogicalEndpointIdRelease)
}

/// The mock of [`logical_endpoint_id_reserve`](crate::driver::logical_endpoint_id_reserve()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_id_reserve() -> Mock<
    unsafe extern "C" fn(
        baseLeId: *mut CUlogicalEndpointId,
        count: cuuint32_t,
    ) -> CUresult,
    super::LogicalEndpointIdReserveError,
> {
    Mock::new(&sys::cuLogicalEndpointIdReserve)
}

/// The mock of [`logical_endpoint_import`](crate::driver::logical_endpoint_import()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_import() -> Mock<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        handle: *const c_void,
        handleType: CUlogicalEndpointIpcHandleType,
    ) -> CUresult,
    super::LogicalEndpointImportError,
> {
    Mock::new(&sys::cuLogicalEndpointImport)
}

/// The mock of [`logical_endpoint_query`](crate::driver::logical_endpoint_query()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_query() -> Mock<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        count: cuuint32_t,
        queryStatus: *mut c_int,
    ) -> CUresult,
    super::LogicalEndpointQueryError,
> {
    Mock::new(&sys::cuLogicalEndpointQuery)
}

/// The mock of [`logical_endpoint_unbind`](crate::driver::logical_endpoint_unbind()).
#[cfg(feature = "driver")]
#[inline]
pub fn logical_endpoint_unbind() -> Mock<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        dev: CUdevice,
        offset: cuuint64_t,
        size: cuuint64_t,
    ) -> CUresult,
    super::LogicalEndpointUnbindError,
> {
    Mock::new(&sys::cuLogicalEndpointUnbind)
}

/// The mock of [`logs_current`](crate::driver::logs_current()).
#[cfg(feature = "driver")]
#[inline]
pub fn logs_current() -> Mock<
    unsafe extern "C" fn(iterator_out: *mut CUlogIterator, flags: c_uint) -> CUresult,
    super::LogsCurrentError,
> {
    Mock::new(&sys::cuLogsCurrent)
}

/// The mock of [`logs_dump_to_file`](crate::driver::logs_dump_to_file()).
#[cfg(feature = "driver")]
#[inline]
pub fn logs_dump_to_file() -> Mock<
    unsafe extern "C" fn(
        iterator: *mut CUlogIterator,
        pathToFile: *const c_char,
        flags: c_uint,
    ) -> CUresult,
    super::LogsDumpToFileError,
> {
    Mock::new(&sys::cuLogsDumpToFile)
}

/// The mock of [`logs_dump_to_memory`](crate::driver::logs_dump_to_memory()).
#[cfg(feature = "driver")]
#[inline]
pub fn logs_dump_to_memory() -> Mock<
    unsafe extern "C" fn(
        iterator: *mut CUlogIterator,
        buffer: *mut c_char,
        size: *mut usize,
        flags: c_uint,
    ) -> CUresult,
    super::LogsDumpToMemoryError,
> {
    Mock::new(&sys::cuLogsDumpToMemory)
}

/// The mock of [`logs_register_callback`](crate::driver::logs_register_callback()).
#[inline]
pub fn logs_register_callback() -> Mock<
    unsafe extern "C" fn(
        callbackFunc: CUlogsCallback,
        userData: *mut c_void,
        callback_out: *mut CUlogsCallbackHandle,
    ) -> CUresult,
    super::LogsRegisterCallbackError,
> {
    Mock::new(&sys::cuLogsRegisterCallback)
}

/// The mock of [`logs_unregister_callback`](crate::driver::logs_unregister_callback()).
#[inline]
pub fn logs_unregister_callback() -> Mock<
    unsafe extern "C" fn(callback: CUlogsCallbackHandle) -> CUresult,
    super::LogsUnregisterCallbackError,
> {
    Mock::new(&sys::cuLogsUnregisterCallback)
}

/// The mock of [`mem_address_free`](crate::driver::mem_address_free()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_address_free() -> Mock<
    unsafe extern "C" fn(ptr: CUdeviceptr, size: usize) -> CUresult,
    super::MemAddressFreeError,
> {
    Mock::new(&sys::cuMemAddressFree)
}

/// The mock of [`mem_address_reserve`](crate::driver::mem_address_reserve()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_address_reserve() -> Mock<
    unsafe extern "C" fn(
        ptr: *mut CUdeviceptr,
        size: usize,
        alignment: usize,
        addr: CUdeviceptr,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MemAddressReserveError,
> {
    Mock::new(&sys::cuMemAddressReserve)
}

/// The mock of [`mem_advise`](crate::driver::mem_advise()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_advise() -> Mock<
    unsafe extern "C" fn(
        devPtr: CUdeviceptr,
        count: usize,
        advice: CUmem_advise,
        location: CUmemLocation,
    ) -> CUresult,
    super::MemAdviseError,
> {
    Mock::new(&sys::cuMemAdvise)
}

/// The mock of [`mem_alloc`](crate::driver::mem_alloc()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_alloc() -> Mock<
    unsafe extern "C" fn(dptr: *mut CUdeviceptr, bytesize: usize) -> CUresult,
    super::MemAllocError,
> {
    Mock::new(&sys::cuMemAlloc)
}

/// The mock of [`mem_alloc_async`](crate::driver::mem_alloc_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_alloc_async() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytesize: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemAllocAsyncError,
> {
    Mock::new(&sys::cuMemAllocAsync)
}

/// The mock of [`mem_alloc_from_pool_async`](crate::driver::mem_alloc_from_pool_async()).
#[inline]
pub fn mem_alloc_from_pool_async() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytesize: usize,
        pool: CUmemoryPool,
        hStream: CUstream,
    ) -> CUresult,
    super::MemAllocFromPoolAsyncError,
> {
    Mock::new(&sys::cuMemAllocFromPoolAsync)
}

/// The mock of [`mem_alloc_host`](crate::driver::mem_alloc_host()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_alloc_host() -> Mock<
    unsafe extern "C" fn(pp: *mut *mut c_void, bytesize: usize) -> CUresult,
    super::MemAllocHostError,
> {
    Mock::new(&sys::cuMemAllocHost)
}

/// The mock of [`mem_alloc_managed`](crate::driver::mem_alloc_managed()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_alloc_managed() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytesize: usize,
        flags: c_uint,
    ) -> CUresult,
    super::MemAllocManagedError,
> {
    Mock::new(&sys::cuMemAllocManaged)
}

/// The mock of [`mem_alloc_pitch`](crate::driver::mem_alloc_pitch()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_alloc_pitch() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        pPitch: *mut usize,
        WidthInBytes: usize,
        Height: usize,
        ElementSizeBytes: c_uint,
    ) -> CUresult,
    super::MemAllocPitchError,
> {
    Mock::new(&sys::cuMemAllocPitch)
}

/// The mock of [`mem_batch_decompress_async`](crate::driver::mem_batch_decompress_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_batch_decompress_async() -> Mock<
    unsafe extern "C" fn(
        paramsArray: *mut CUmemDecompressParams,
        count: usize,
        flags: c_uint,
        errorIndex: *mut usize,
        stream: CUstream,
    ) -> CUresult,
    super::MemBatchDecompressAsyncError,
> {
    Mock::new(&sys::cuMemBatchDecompressAsync)
}

/// The mock of [`mem_create`](crate::driver::mem_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_create() -> Mock<
    unsafe extern "C" fn(
        handle: *mut CUmemGenericAllocationHandle,
        size: usize,
        prop: *const CUmemAllocationProp,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MemCreateError,
> {
    Mock::new(&sys::cuMemCreate)
}

/// The mock of [`mem_discard_and_prefetch_batch_async`](crate::driver::mem_discard_and_prefetch_batch_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_discard_and_prefetch_batch_async() -> Mock<
    unsafe extern "C" fn(
        dptrs: *mut CUdeviceptr,
        sizes: *mut usize,
        count: usize,
        prefetchLocs: *mut CUmemLocation,
        prefetchLocIdxs: *mut usize,
        numPrefetchLocs: usize,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
    super::MemDiscardAndPrefetchBatchAsyncError,
> {
    Mock::new(&sys::cuMemDiscardAndPrefetchBatchAsync)
}

/// The mock of [`mem_discard_batch_async`](crate::driver::mem_discard_batch_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_discard_batch_async() -> Mock<
    unsafe extern "C" fn(
        dptrs: *mut CUdeviceptr,
        sizes: *mut usize,
        count: usize,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
    super::MemDiscardBatchAsyncError,
> {
    Mock::new(&sys::cuMemDiscardBatchAsync)
}

/// The mock of [`mem_export_to_shareable_handle`](crate::driver::mem_export_to_shareable_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_export_to_shareable_handle() -> Mock<
    unsafe extern "C" fn(
        shareableHandle: *mut c_void,
        handle: CUmemGenericAllocationHandle,
        handleType: CUmemAllocationHandleType,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MemExportToShareableHandleError,
> {
    Mock::new(&sys::cuMemExportToShareableHandle)
}

/// The mock of [`mem_free`](crate::driver::mem_free()).
#[inline]
pub fn mem_free() -> Mock<
    unsafe extern "C" fn(dptr: CUdeviceptr) -> CUresult,
    super::MemFreeError,
> {
    Mock::new(&sys::cuMemFree)
}

/// The mock of [`mem_free_async`](crate::driver::mem_free_async()).
#[inline]
pub fn mem_free_async() -> Mock<
    unsafe extern "C" fn(dptr: CUdeviceptr, hStream: CUstream) -> CUresult,
    super::MemFreeAsyncError,
> {
    Mock::new(&sys::cuMemFreeAsync)
}

/// The mock of [`mem_free_host`](crate::driver::mem_free_host()).
#[inline]
pub fn mem_free_host() -> Mock<
    unsafe extern "C" fn(p: *mut c_void) -> CUresult,
    super::MemFreeHostError,
> {
    Mock::new(&sys::cuMemFreeHost)
}

/// The mock of [`mem_get_access`](crate::driver::mem_get_access()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_get_access() -> Mock<
    unsafe extern "C" fn(
        flags: *mut c_ulonglong,
        location: *const CUmemLocation,
        ptr: CUdeviceptr,
    ) -> CUresult,
    super::MemGetAccessError,
> {
    Mock::new(&sys::cuMemGetAccess)
}

/// The mock of [`mem_get_address_range`](crate::driver::mem_get_address_range()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_get_address_range() -> Mock<
    unsafe extern "C" fn(
        pbase: *mut CUdeviceptr,
        psize: *mut usize,
        dptr: CUdeviceptr,
    ) -> CUresult,
    super::MemGetAddressRangeError,
> {
    Mock::new(&sys::cuMemGetAddressRange)
}

/// The mock of [`mem_get_allocation_granularity`](crate::driver::mem_get_allocation_granularity()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_get_allocation_granularity() -> Mock<
    unsafe extern "C" fn(
        granularity: *mut usize,
        prop: *const CUmemAllocationProp,
        option: CUmemAllocationGranularity_flags,
    ) -> CUresult,
    super::MemGetAllocationGranularityError,
> {
    Mock::new(&sys::cuMemGetAllocationGranularity)
}

/// The mock of [`mem_get_allocation_properties_from_handle`](crate::driver::mem_get_allocation_properties_from_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_get_allocation_properties_from_handle() -> Mock<
    unsafe extern "C" fn(
        prop: *mut CUmemAllocationProp,
        handle: CUmemGenericAllocationHandle,
    ) -> CUresult,
    super::MemGetAllocationPropertiesFromHandleError,
> {
    Mock::new(&sys::cuMemGetAllocationPropertiesFromHandle)
}

/// The mock of [`mem_get_default_mem_pool`](crate::driver::mem_get_default_mem_pool()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_get_default_mem_pool() -> Mock<
    unsafe extern "C" fn(
        pool_out: *mut CUmemoryPool,
        location: *mut CUmemLocation,
        type_: CUmemAllocationType,
    ) -> CUresult,
    super::MemGetDefaultMemPoolError,
> {
    Mock::new(&sys::cuMemGetDefaultMemPool)
}

/// The mock of [`mem_get_handle_for_address_range`](crate::driver::mem_get_handle_for_address_range()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_get_handle_for_address_range() -> Mock<
    unsafe extern "C" fn(
        handle: *mut c_void,
        dptr: CUdeviceptr,
        size: usize,
        handleType: CUmemRangeHandleType,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MemGetHandleForAddressRangeError,
> {
    Mock::new(&sys::cuMemGetHandleForAddressRange)
}

/// The mock of [`mem_get_info`](crate::driver::mem_get_info()).
#[inline]
pub fn mem_get_info() -> Mock<
    unsafe extern "C" fn(free: *mut usize, total: *mut usize) -> CUresult,
    super::MemGetInfoError,
> {
    Mock::new(&sys::cuMemGetInfo)
}

/// The mock of [`mem_get_location_info`](crate::driver::mem_get_location_info()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_get_location_info() -> Mock<
    unsafe extern "C" fn(
        ptr: CUdeviceptr,
        size: usize,
        summaryGranularity: usize,
        samplingGranularity: usize,
        location_out: *mut CUmemLocation,
    ) -> CUresult,
    super::MemGetLocationInfoError,
> {
    Mock::new(&sys::cuMemGetLocationInfo)
}

/// The mock of [`mem_get_mem_pool`](crate::driver::mem_get_mem_pool()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_get_mem_pool() -> Mock<
    unsafe extern "C" fn(
        pool: *mut CUmemoryPool,
        location: *mut CUmemLocation,
        type_: CUmemAllocationType,
    ) -> CUresult,
    super::MemGetMemPoolError,
> {
    Mock::new(&sys::cuMemGetMemPool)
}

/// The mock of [`mem_host_alloc`](crate::driver::mem_host_alloc()).
#[inline]
pub fn mem_host_alloc() -> Mock<
    unsafe extern "C" fn(
        pp: *mut *mut c_void,
        bytesize: usize,
        Flags: c_uint,
    ) -> CUresult,
    super::MemHostAllocError,
> {
    Mock::new(&sys::cuMemHostAlloc)
}

/// The mock of [`mem_host_get_device_pointer`](crate::driver::mem_host_get_device_pointer()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_host_get_device_pointer() -> Mock<
    unsafe extern "C" fn(
        pdptr: *mut CUdeviceptr,
        p: *mut c_void,
        Flags: c_uint,
    ) -> CUresult,
    super::MemHostGetDevicePointerError,
> {
    Mock::new(&sys::cuMemHostGetDevicePointer)
}

/// The mock of [`mem_host_get_flags`](crate::driver::mem_host_get_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_host_get_flags() -> Mock<
    unsafe extern "C" fn(pFlags: *mut c_uint, p: *mut c_void) -> CUresult,
    super::MemHostGetFlagsError,
> {
    Mock::new(&sys::cuMemHostGetFlags)
}

/// The mock of [`mem_host_register`](crate::driver::mem_host_register()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_host_register() -> Mock<
    unsafe extern "C" fn(p: *mut c_void, bytesize: usize, Flags: c_uint) -> CUresult,
    super::MemHostRegisterError,
> {
    Mock::new(&sys::cuMemHostRegister)
}

/// The mock of [`mem_host_unregister`](crate::driver::mem_host_unregister()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_host_unregister() -> Mock<
    unsafe extern "C" fn(p: *mut c_void) -> CUresult,
    super::MemHostUnregisterError,
> {
    Mock::new(&sys::cuMemHostUnregister)
}

/// The mock of [`mem_import_from_shareable_handle`](crate::driver::mem_import_from_shareable_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_import_from_shareable_handle() -> Mock<
    unsafe extern "C" fn(
        handle: *mut CUmemGenericAllocationHandle,
        osHandle: *mut c_void,
        shHandleType: CUmemAllocationHandleType,
    ) -> CUresult,
    super::MemImportFromShareableHandleError,
> {
    Mock::new(&sys::cuMemImportFromShareableHandle)
}

/// The mock of [`mem_map`](crate::driver::mem_map()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_map() -> Mock<
    unsafe extern "C" fn(
        ptr: CUdeviceptr,
        size: usize,
        offset: usize,
        handle: CUmemGenericAllocationHandle,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MemMapError,
> {
    Mock::new(&sys::cuMemMap)
}

/// The mock of [`mem_map_array_async`](crate::driver::mem_map_array_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_map_array_async() -> Mock<
    unsafe extern "C" fn(
        mapInfoList: *mut CUarrayMapInfo,
        count: c_uint,
        hStream: CUstream,
    ) -> CUresult,
    super::MemMapArrayAsyncError,
> {
    Mock::new(&sys::cuMemMapArrayAsync)
}

/// The mock of [`mem_pool_create`](crate::driver::mem_pool_create()).
#[inline]
pub fn mem_pool_create() -> Mock<
    unsafe extern "C" fn(
        pool: *mut CUmemoryPool,
        poolProps: *const CUmemPoolProps,
    ) -> CUresult,
    super::MemPoolCreateError,
> {
    Mock::new(&sys::cuMemPoolCreate)
}

/// The mock of [`mem_pool_destroy`](crate::driver::mem_pool_destroy()).
#[inline]
pub fn mem_pool_destroy() -> Mock<
    unsafe extern "C" fn(pool: CUmemoryPool) -> CUresult,
    super::MemPoolDestroyError,
> {
    Mock::new(&sys::cuMemPoolDestroy)
}

/// The mock of [`mem_pool_export_pointer`](crate::driver::mem_pool_export_pointer()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_pool_export_pointer() -> Mock<
    unsafe extern "C" fn(
        shareData_out: *mut CUmemPoolPtrExportData,
        ptr: CUdeviceptr,
    ) -> CUresult,
    super::MemPoolExportPointerError,
> {
    Mock::new(&sys::cuMemPoolExportPointer)
}

/// The mock of [`mem_pool_export_to_shareable_handle`](crate::driver::mem_pool_export_to_shareable_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_pool_export_to_shareable_handle() -> Mock<
    unsafe extern "C" fn(
        handle_out: *mut c_void,
        pool: CUmemoryPool,
        handleType: CUmemAllocationHandleType,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MemPoolExportToShareableHandleError,
> {
    Mock::new(&sys::cuMemPoolExportToShareableHandle)
}

/// The mock of [`mem_pool_get_access`](crate::driver::mem_pool_get_access()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_pool_get_access() -> Mock<
    unsafe extern "C" fn(
        flags: *mut CUmemAccess_flags,
        memPool: CUmemoryPool,
        location: *mut CUmemLocation,
    ) -> CUresult,
    super::MemPoolGetAccessError,
> {
    Mock::new(&sys::cuMemPoolGetAccess)
}

/// The mock of [`mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute()).
#[inline]
pub fn mem_pool_get_attribute() -> Mock<
    unsafe extern "C" fn(
        pool: CUmemoryPool,
        attr: CUmemPool_attribute,
        value: *mut c_void,
    ) -> CUresult,
    super::MemPoolGetAttributeError,
> {
    Mock::new(&sys::cuMemPoolGetAttribute)
}

/// The mock of [`mem_pool_import_from_shareable_handle`](crate::driver::mem_pool_import_from_shareable_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_pool_import_from_shareable_handle() -> Mock<
    unsafe extern "C" fn(
        pool_out: *mut CUmemoryPool,
        handle: *mut c_void,
        handleType: CUmemAllocationHandleType,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MemPoolImportFromShareableHandleError,
> {
    Mock::new(&sys::cuMemPoolImportFromShareableHandle)
}

/// The mock of [`mem_pool_import_pointer`](crate::driver::mem_pool_import_pointer()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_pool_import_pointer() -> Mock<
    unsafe extern "C" fn(
        ptr_out: *mut CUdeviceptr,
        pool: CUmemoryPool,
        shareData: *mut CUmemPoolPtrExportData,
    ) -> CUresult,
    super::MemPoolImportPointerError,
> {
    Mock::new(&sys::cuMemPoolImportPointer)
}

/// The mock of [`mem_pool_set_access`](crate::driver::mem_pool_set_access()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_pool_set_access() -> Mock<
    unsafe extern "C" fn(
        pool: CUmemoryPool,
        map: *const CUmemAccessDesc,
        count: usize,
    ) -> CUresult,
    super::MemPoolSetAccessError,
> {
    Mock::new(&sys::cuMemPoolSetAccess)
}

/// The mock of [`mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute()).
#[inline]
pub fn mem_pool_set_attribute() -> Mock<
    unsafe extern "C" fn(
        pool: CUmemoryPool,
        attr: CUmemPool_attribute,
        value: *mut c_void,
    ) -> CUresult,
    super::MemPoolSetAttributeError,
> {
    Mock::new(&sys::cuMemPoolSetAttribute)
}

/// The mock of [`mem_pool_trim_to`](crate::driver::mem_pool_trim_to()).
#[inline]
pub fn mem_pool_trim_to() -> Mock<
    unsafe extern "C" fn(pool: CUmemoryPool, minBytesToKeep: usize) -> CUresult,
    super::MemPoolTrimToError,
> {
    Mock::new(&sys::cuMemPoolTrimTo)
}

/// The mock of [`mem_prefetch_async`](crate::driver::mem_prefetch_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_prefetch_async() -> Mock<
    unsafe extern "C" fn(
        devPtr: CUdeviceptr,
        count: usize,
        location: CUmemLocation,
        flags: c_uint,
        hStream: CUstream,
    ) -> CUresult,
    super::MemPrefetchAsyncError,
> {
    Mock::new(&sys::cuMemPrefetchAsync)
}

/// The mock of [`mem_prefetch_batch_async`](crate::driver::mem_prefetch_batch_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_prefetch_batch_async() -> Mock<
    unsafe extern "C" fn(
        dptrs: *mut CUdeviceptr,
        sizes: *mut usize,
        count: usize,
        prefetchLocs: *mut CUmemLocation,
        prefetchLocIdxs: *mut usize,
        numPrefetchLocs: usize,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
    super::MemPrefetchBatchAsyncError,
> {
    Mock::new(&sys::cuMemPrefetchBatchAsync)
}

/// The mock of [`mem_range_get_attribute`](crate::driver::mem_range_get_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_range_get_attribute() -> Mock<
    unsafe extern "C" fn(
        data: *mut c_void,
        dataSize: usize,
        attribute: CUmem_range_attribute,
        devPtr: CUdeviceptr,
        count: usize,
    ) -> CUresult,
    super::MemRangeGetAttributeError,
> {
    Mock::new(&sys::cuMemRangeGetAttribute)
}

/// The mock of [`mem_range_get_attributes`](crate::driver::mem_range_get_attributes()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_range_get_attributes() -> Mock<
    unsafe extern "C" fn(
        data: *mut *mut c_void,
        dataSizes: *mut usize,
        attributes: *mut CUmem_range_attribute,
        numAttributes: usize,
        devPtr: CUdeviceptr,
        count: usize,
    ) -> CUresult,
    super::MemRangeGetAttributesError,
> {
    Mock::new(&sys::cuMemRangeGetAttributes)
}

/// The mock of [`mem_release`](crate::driver::mem_release()).
#[inline]
pub fn mem_release() -> Mock<
    unsafe extern "C" fn(handle: CUmemGenericAllocationHandle) -> CUresult,
    super::MemReleaseError,
> {
    Mock::new(&sys::cuMemRelease)
}

/// The mock of [`mem_retain_allocation_handle`](crate::driver::mem_retain_allocation_handle()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_retain_allocation_handle() -> Mock<
    unsafe extern "C" fn(
        handle: *mut CUmemGenericAllocationHandle,
        addr: *mut c_void,
    ) -> CUresult,
    super::MemRetainAllocationHandleError,
> {
    Mock::new(&sys::cuMemRetainAllocationHandle)
}

/// The mock of [`mem_set_access`](crate::driver::mem_set_access()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_set_access() -> Mock<
    unsafe extern "C" fn(
        ptr: CUdeviceptr,
        size: usize,
        desc: *const CUmemAccessDesc,
        count: usize,
    ) -> CUresult,
    super::MemSetAccessError,
> {
    Mock::new(&sys::cuMemSetAccess)
}

/// The mock of [`mem_set_mem_pool`](crate::driver::mem_set_mem_pool()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_set_mem_pool() -> Mock<
    unsafe extern "C" fn(
        location: *mut CUmemLocation,
        type_: CUmemAllocationType,
        pool: CUmemoryPool,
    ) -> CUresult,
    super::MemSetMemPoolError,
> {
    Mock::new(&sys::cuMemSetMemPool)
}

/// The mock of [`mem_unmap`](crate::driver::mem_unmap()).
#[cfg(feature = "driver")]
#[inline]
pub fn mem_unmap() -> Mock<
    unsafe extern "C" fn(ptr: CUdeviceptr, size: usize) -> CUresult,
    super::MemUnmapError,
> {
    Mock::new(&sys::cuMemUnmap)
}

/// The mock of [`memcpy`](crate::driver::memcpy()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy() -> Mock<
    unsafe extern "C" fn(
        dst: CUdeviceptr,
        src: CUdeviceptr,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyError,
> {
    Mock::new(&sys::cuMemcpy)
}

/// The mock of [`memcpy_2d`](crate::driver::memcpy_2d()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_2d() -> Mock<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY2D) -> CUresult,
    super::Memcpy2dError,
> {
    Mock::new(&sys::cuMemcpy2D)
}

/// The mock of [`memcpy_2d_async`](crate::driver::memcpy_2d_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_2d_async() -> Mock<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY2D, hStream: CUstream) -> CUresult,
    super::Memcpy2dAsyncError,
> {
    Mock::new(&sys::cuMemcpy2DAsync)
}

/// The mock of [`memcpy_2d_unaligned`](crate::driver::memcpy_2d_unaligned()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_2d_unaligned() -> Mock<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY2D) -> CUresult,
    super::Memcpy2dUnalignedError,
> {
    Mock::new(&sys::cuMemcpy2DUnaligned)
}

/// The mock of [`memcpy_3d`](crate::driver::memcpy_3d()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_3d() -> Mock<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY3D) -> CUresult,
    super::Memcpy3dError,
> {
    Mock::new(&sys::cuMemcpy3D)
}

/// The mock of [`memcpy_3d_async`](crate::driver::memcpy_3d_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_3d_async() -> Mock<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY3D, hStream: CUstream) -> CUresult,
    super::Memcpy3dAsyncError,
> {
    Mock::new(&sys::cuMemcpy3DAsync)
}

/// The mock of [`memcpy_3d_batch_async`](crate::driver::memcpy_3d_batch_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_3d_batch_async() -> Mock<
    unsafe extern "C" fn(
        numOps: usize,
        opList: *mut CUDA_MEMCPY3D_BATCH_OP,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
    super::Memcpy3dBatchAsyncError,
> {
    Mock::new(&sys::cuMemcpy3DBatchAsync)
}

/// The mock of [`memcpy_3d_peer`](crate::driver::memcpy_3d_peer()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_3d_peer() -> Mock<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY3D_PEER) -> CUresult,
    super::Memcpy3dPeerError,
> {
    Mock::new(&sys::cuMemcpy3DPeer)
}

/// The mock of [`memcpy_3d_peer_async`](crate::driver::memcpy_3d_peer_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_3d_peer_async() -> Mock<
    unsafe extern "C" fn(
        pCopy: *const CUDA_MEMCPY3D_PEER,
        hStream: CUstream,
    ) -> CUresult,
    super::Memcpy3dPeerAsyncError,
> {
    Mock::new(&sys::cuMemcpy3DPeerAsync)
}

/// The mock of [`memcpy_3d_with_attributes_async`](crate::driver::memcpy_3d_with_attributes_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_3d_with_attributes_async() -> Mock<
    unsafe extern "C" fn(
        op: *mut CUDA_MEMCPY3D_BATCH_OP,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
    super::Memcpy3dWithAttributesAsyncError,
> {
    Mock::new(&sys::cuMemcpy3DWithAttributesAsync)
}

/// The mock of [`memcpy_async`](crate::driver::memcpy_async()).
#[inline]
pub fn memcpy_async() -> Mock<
    unsafe extern "C" fn(
        dst: CUdeviceptr,
        src: CUdeviceptr,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyAsyncError,
> {
    Mock::new(&sys::cuMemcpyAsync)
}

/// The mock of [`memcpy_atoa`](crate::driver::memcpy_atoa()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_atoa() -> Mock<
    unsafe extern "C" fn(
        dstArray: CUarray,
        dstOffset: usize,
        srcArray: CUarray,
        srcOffset: usize,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyAtoaError,
> {
    Mock::new(&sys::cuMemcpyAtoA)
}

/// The mock of [`memcpy_atod`](crate::driver::memcpy_atod()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_atod() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcArray: CUarray,
        srcOffset: usize,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyAtodError,
> {
    Mock::new(&sys::cuMemcpyAtoD)
}

/// The mock of [`memcpy_atoh`](crate::driver::memcpy_atoh()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_atoh() -> Mock<
    unsafe extern "C" fn(
        dstHost: *mut c_void,
        srcArray: CUarray,
        srcOffset: usize,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyAtohError,
> {
    Mock::new(&sys::cuMemcpyAtoH)
}

/// The mock of [`memcpy_atoh_async`](crate::driver::memcpy_atoh_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_atoh_async() -> Mock<
    unsafe extern "C" fn(
        dstHost: *mut c_void,
        srcArray: CUarray,
        srcOffset: usize,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyAtohAsyncError,
> {
    Mock::new(&sys::cuMemcpyAtoHAsync)
}

/// The mock of [`memcpy_batch_async`](crate::driver::memcpy_batch_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_batch_async() -> Mock<
    unsafe extern "C" fn(
        dsts: *mut CUdeviceptr,
        srcs: *mut CUdeviceptr,
        sizes: *mut usize,
        count: usize,
        attrs: *mut CUmemcpyAttributes,
        attrsIdxs: *mut usize,
        numAttrs: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyBatchAsyncError,
> {
    Mock::new(&sys::cuMemcpyBatchAsync)
}

/// The mock of [`memcpy_dtoa`](crate::driver::memcpy_dtoa()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_dtoa() -> Mock<
    unsafe extern "C" fn(
        dstArray: CUarray,
        dstOffset: usize,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyDtoaError,
> {
    Mock::new(&sys::cuMemcpyDtoA)
}

/// The mock of [`memcpy_dtod`](crate::driver::memcpy_dtod()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_dtod() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyDtodError,
> {
    Mock::new(&sys::cuMemcpyDtoD)
}

/// The mock of [`memcpy_dtod_async`](crate::driver::memcpy_dtod_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_dtod_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyDtodAsyncError,
> {
    Mock::new(&sys::cuMemcpyDtoDAsync)
}

/// The mock of [`memcpy_dtoh`](crate::driver::memcpy_dtoh()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_dtoh() -> Mock<
    unsafe extern "C" fn(
        dstHost: *mut c_void,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyDtohError,
> {
    Mock::new(&sys::cuMemcpyDtoH)
}

/// The mock of [`memcpy_dtoh_async`](crate::driver::memcpy_dtoh_async()).
#[inline]
pub fn memcpy_dtoh_async() -> Mock<
    unsafe extern "C" fn(
        dstHost: *mut c_void,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyDtohAsyncError,
> {
    Mock::new(&sys::cuMemcpyDtoHAsync)
}

/// The mock of [`memcpy_htoa`](crate::driver::memcpy_htoa()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_htoa() -> Mock<
    unsafe extern "C" fn(
        dstArray: CUarray,
        dstOffset: usize,
        srcHost: *const c_void,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyHtoaError,
> {
    Mock::new(&sys::cuMemcpyHtoA)
}

/// The mock of [`memcpy_htoa_async`](crate::driver::memcpy_htoa_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_htoa_async() -> Mock<
    unsafe extern "C" fn(
        dstArray: CUarray,
        dstOffset: usize,
        srcHost: *const c_void,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyHtoaAsyncError,
> {
    Mock::new(&sys::cuMemcpyHtoAAsync)
}

/// The mock of [`memcpy_htod`](crate::driver::memcpy_htod()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_htod() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcHost: *const c_void,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyHtodError,
> {
    Mock::new(&sys::cuMemcpyHtoD)
}

/// The mock of [`memcpy_htod_async`](crate::driver::memcpy_htod_async()).
#[inline]
pub fn memcpy_htod_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcHost: *const c_void,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyHtodAsyncError,
> {
    Mock::new(&sys::cuMemcpyHtoDAsync)
}

/// The mock of [`memcpy_peer`](crate::driver::memcpy_peer()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_peer() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstContext: CUcontext,
        srcDevice: CUdeviceptr,
        srcContext: CUcontext,
        ByteCount: usize,
    ) -> CUresult,
    super::MemcpyPeerError,
> {
    Mock::new(&sys::cuMemcpyPeer)
}

/// The mock of [`memcpy_peer_async`](crate::driver::memcpy_peer_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_peer_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstContext: CUcontext,
        srcDevice: CUdeviceptr,
        srcContext: CUcontext,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyPeerAsyncError,
> {
    Mock::new(&sys::cuMemcpyPeerAsync)
}

/// The mock of [`memcpy_with_attributes_async`](crate::driver::memcpy_with_attributes_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memcpy_with_attributes_async() -> Mock<
    unsafe extern "C" fn(
        dst: CUdeviceptr,
        src: CUdeviceptr,
        size: usize,
        attr: *mut CUmemcpyAttributes,
        hStream: CUstream,
    ) -> CUresult,
    super::MemcpyWithAttributesAsyncError,
> {
    Mock::new(&sys::cuMemcpyWithAttributesAsync)
}

/// The mock of [`memset_d16`](crate::driver::memset_d16()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d16() -> Mock<
    unsafe extern "C" fn(dstDevice: CUdeviceptr, us: c_ushort, N: usize) -> CUresult,
    super::MemsetD16Error,
> {
    Mock::new(&sys::cuMemsetD16)
}

/// The mock of [`memset_d16_async`](crate::driver::memset_d16_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d16_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        us: c_ushort,
        N: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemsetD16AsyncError,
> {
    Mock::new(&sys::cuMemsetD16Async)
}

/// The mock of [`memset_d2d16`](crate::driver::memset_d2d16()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d2d16() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        us: c_ushort,
        Width: usize,
        Height: usize,
    ) -> CUresult,
    super::MemsetD2d16Error,
> {
    Mock::new(&sys::cuMemsetD2D16)
}

/// The mock of [`memset_d2d16_async`](crate::driver::memset_d2d16_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d2d16_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        us: c_ushort,
        Width: usize,
        Height: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemsetD2d16AsyncError,
> {
    Mock::new(&sys::cuMemsetD2D16Async)
}

/// The mock of [`memset_d2d32`](crate::driver::memset_d2d32()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d2d32() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        ui: c_uint,
        Width: usize,
        Height: usize,
    ) -> CUresult,
    super::MemsetD2d32Error,
> {
    Mock::new(&sys::cuMemsetD2D32)
}

/// The mock of [`memset_d2d32_async`](crate::driver::memset_d2d32_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d2d32_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        ui: c_uint,
        Width: usize,
        Height: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemsetD2d32AsyncError,
> {
    Mock::new(&sys::cuMemsetD2D32Async)
}

/// The mock of [`memset_d2d8`](crate::driver::memset_d2d8()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d2d8() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        uc: c_uchar,
        Width: usize,
        Height: usize,
    ) -> CUresult,
    super::MemsetD2d8Error,
> {
    Mock::new(&sys::cuMemsetD2D8)
}

/// The mock of [`memset_d2d8_async`](crate::driver::memset_d2d8_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d2d8_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        uc: c_uchar,
        Width: usize,
        Height: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemsetD2d8AsyncError,
> {
    Mock::new(&sys::cuMemsetD2D8Async)
}

/// The mock of [`memset_d32`](crate::driver::memset_d32()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d32() -> Mock<
    unsafe extern "C" fn(dstDevice: CUdeviceptr, ui: c_uint, N: usize) -> CUresult,
    super::MemsetD32Error,
> {
    Mock::new(&sys::cuMemsetD32)
}

/// The mock of [`memset_d32_async`](crate::driver::memset_d32_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d32_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        ui: c_uint,
        N: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemsetD32AsyncError,
> {
    Mock::new(&sys::cuMemsetD32Async)
}

/// The mock of [`memset_d8`](crate::driver::memset_d8()).
#[cfg(feature = "driver")]
#[inline]
pub fn memset_d8() -> Mock<
    unsafe extern "C" fn(dstDevice: CUdeviceptr, uc: c_uchar, N: usize) -> CUresult,
    super::MemsetD8Error,
> {
    Mock::new(&sys::cuMemsetD8)
}

/// The mock of [`memset_d8_async`](crate::driver::memset_d8_async()).
#[inline]
pub fn memset_d8_async() -> Mock<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        uc: c_uchar,
        N: usize,
        hStream: CUstream,
    ) -> CUresult,
    super::MemsetD8AsyncError,
> {
    Mock::new(&sys::cuMemsetD8Async)
}

/// The mock of [`mipmapped_array_create`](crate::driver::mipmapped_array_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn mipmapped_array_create() -> Mock<
    unsafe extern "C" fn(
        pHandle: *mut CUmipmappedArray,
        pMipmappedArrayDesc: *const CUDA_ARRAY3D_DESCRIPTOR,
        numMipmapLevels: c_uint,
    ) -> CUresult,
    super::MipmappedArrayCreateError,
> {
    Mock::new(&sys::cuMipmappedArrayCreate)
}

/// The mock of [`mipmapped_array_destroy`](crate::driver::mipmapped_array_destroy()).
#[inline]
pub fn mipmapped_array_destroy() -> Mock<
    unsafe extern "C" fn(hMipmappedArray: CUmipmappedArray) -> CUresult,
    super::MipmappedArrayDestroyError,
> {
    Mock::new(&sys::cuMipmappedArrayDestroy)
}

/// The mock of [`mipmapped_array_get_level`](crate::driver::mipmapped_array_get_level()).
#[cfg(feature = "driver")]
#[inline]
pub fn mipmapped_array_get_level() -> Mock<
    unsafe extern "C" fn(
        pLevelArray: *mut CUarray,
        hMipmappedArray: CUmipmappedArray,
        level: c_uint,
    ) -> CUresult,
    super::MipmappedArrayGetLevelError,
> {
    Mock::new(&sys::cuMipmappedArrayGetLevel)
}

/// The mock of [`mipmapped_array_get_memory_requirements`](crate::driver::mipmapped_array_get_memory_requirements()).
#[cfg(feature = "driver")]
#[inline]
pub fn mipmapped_array_get_memory_requirements() -> Mock<
    unsafe extern "C" fn(
        memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS,
        mipmap: CUmipmappedArray,
        device: CUdevice,
    ) -> CUresult,
    super::MipmappedArrayGetMemoryRequirementsError,
> {
    Mock::new(&sys::cuMipmappedArrayGetMemoryRequirements)
}

/// The mock of [`mipmapped_array_get_sparse_properties`](crate::driver::mipmapped_array_get_sparse_properties()).
#[cfg(feature = "driver")]
#[inline]
pub fn mipmapped_array_get_sparse_properties() -> Mock<
    unsafe extern "C" fn(
        sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
        mipmap: CUmipmappedArray,
    ) -> CUresult,
    super::MipmappedArrayGetSparsePropertiesError,
> {
    Mock::new(&sys::cuMipmappedArrayGetSparseProperties)
}

/// The mock of [`module_enumerate_functions`](crate::driver::module_enumerate_functions()).
#[inline]
pub fn module_enumerate_functions() -> Mock<
    unsafe extern "C" fn(
        functions: *mut CUfunction,
        numFunctions: c_uint,
        mod_: CUmodule,
    ) -> CUresult,
    super::ModuleEnumerateFunctionsError,
> {
    Mock::new(&sys::cuModuleEnumerateFunctions)
}

/// The mock of [`module_get_function`](crate::driver::module_get_function()).
#[inline]
pub fn module_get_function() -> Mock<
    unsafe extern "C" fn(
        hfunc: *mut CUfunction,
        hmod: CUmodule,
        name: *const c_char,
    ) -> CUresult,
    super::ModuleGetFunctionError,
> {
    Mock::new(&sys::cuModuleGetFunction)
}

/// The mock of [`module_get_function_count`](crate::driver::module_get_function_count()).
#[inline]
pub fn module_get_function_count() -> Mock<
    unsafe extern "C" fn(count: *mut c_uint, mod_: CUmodule) -> CUresult,
    super::ModuleGetFunctionCountError,
> {
    Mock::new(&sys::cuModuleGetFunctionCount)
}

/// The mock of [`module_get_global`](crate::driver::module_get_global()).
#[inline]
pub fn module_get_global() -> Mock<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytes: *mut usize,
        hmod: CUmodule,
        name: *const c_char,
    ) -> CUresult,
    super::ModuleGetGlobalError,
> {
    Mock::new(&sys::cuModuleGetGlobal)
}

/// The mock of [`module_get_loading_mode`](crate::driver::module_get_loading_mode()).
#[cfg(feature = "driver")]
#[inline]
pub fn module_get_loading_mode() -> Mock<
    unsafe extern "C" fn(mode: *mut CUmoduleLoadingMode) -> CUresult,
    super::ModuleGetLoadingModeError,
> {
    Mock::new(&sys::cuModuleGetLoadingMode)
}

/// The mock of [`module_get_surf_ref`](crate::driver::module_get_surf_ref()).
#[cfg(feature = "driver")]
#[inline]
pub fn module_get_surf_ref() -> Mock<
    unsafe extern "C" fn(
        pSurfRef: *mut CUsurfref,
        hmod: CUmodule,
        name: *const c_char,
    ) -> CUresult,
    super::ModuleGetSurfRefError,
> {
    Mock::new(&sys::cuModuleGetSurfRef)
}

/// The mock of [`module_get_tex_ref`](crate::driver::module_get_tex_ref()).
#[cfg(feature = "driver")]
#[inline]
pub fn module_get_tex_ref() -> Mock<
    unsafe extern "C" fn(
        pTexRef: *mut CUtexref,
        hmod: CUmodule,
        name: *const c_char,
    ) -> CUresult,
    super::ModuleGetTexRefError,
> {
    Mock::new(&sys::cuModuleGetTexRef)
}

/// The mock of [`module_load`](crate::driver::module_load()).
#[cfg(feature = "driver")]
#[inline]
pub fn module_load() -> Mock<
    unsafe extern "C" fn(module: *mut CUmodule, fname: *const c_char) -> CUresult,
    super::ModuleLoadError,
> {
    Mock::new(&sys::cuModuleLoad)
}

/// The mock of [`module_load_data`](crate::driver::module_load_data()).
#[inline]
pub fn module_load_data() -> Mock<
    unsafe extern "C" fn(module: *mut CUmodule, image: *const c_void) -> CUresult,
    super::ModuleLoadDataError,
> {
    Mock::new(&sys::cuModuleLoadData)
}

/// The mock of [`module_load_data_ex`](crate::driver::module_load_data_ex()).
#[inline]
pub fn module_load_data_ex() -> Mock<
    unsafe extern "C" fn(
        module: *mut CUmodule,
        image: *const c_void,
        numOptions: c_uint,
        options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
    ) -> CUresult,
    super::ModuleLoadDataExError,
> {
    Mock::new(&sys::cuModuleLoadDataEx)
}

/// The mock of [`module_load_fat_binary`](crate::driver::module_load_fat_binary()).
#[cfg(feature = "driver")]
#[inline]
pub fn module_load_fat_binary() -> Mock<
    unsafe extern "C" fn(module: *mut CUmodule, fatCubin: *const c_void) -> CUresult,
    super::ModuleLoadFatBinaryError,
> {
    Mock::new(&sys::cuModuleLoadFatBinary)
}

/// The mock of [`module_unload`](crate::driver::module_unload()).
#[inline]
pub fn module_unload() -> Mock<
    unsafe extern "C" fn(hmod: CUmodule) -> CUresult,
    super::ModuleUnloadError,
> {
    Mock::new(&sys::cuModuleUnload)
}

/// The mock of [`multicast_add_device`](crate::driver::multicast_add_device()).
#[cfg(feature = "driver")]
#[inline]
pub fn multicast_add_device() -> Mock<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        dev: CUdevice,
    ) -> CUresult,
    super::MulticastAddDeviceError,
> {
    Mock::new(&sys::cuMulticastAddDevice)
}

/// The mock of [`multicast_bind_addr`](crate::driver::multicast_bind_addr()).
#[cfg(feature = "driver")]
#[inline]
pub fn multicast_bind_addr() -> Mock<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        mcOffset: usize,
        memptr: CUdeviceptr,
        size: usize,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MulticastBindAddrError,
> {
    Mock::new(&sys::cuMulticastBindAddr)
}

/// The mock of [`multicast_bind_addr_v2`](crate::driver::multicast_bind_addr_v2()).
#[cfg(feature = "driver")]
#[inline]
pub fn multicast_bind_addr_v2() -> Mock<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        dev: CUdevice,
        mcOffset: usize,
        memptr: CUdeviceptr,
        size: usize,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MulticastBindAddrV2Error,
> {
    Mock::new(&sys::cuMulticastBindAddr_v2)
}

/// The mock of [`multicast_bind_mem`](crate::driver::multicast_bind_mem()).
#[cfg(feature = "driver")]
#[inline]
pub fn multicast_bind_mem() -> Mock<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        mcOffset: usize,
        memHandle: CUmemGenericAllocationHandle,
        memOffset: usize,
        size: usize,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MulticastBindMemError,
> {
    Mock::new(&sys::cuMulticastBindMem)
}

/// The mock of [`multicast_bind_mem_v2`](crate::driver::multicast_bind_mem_v2()).
#[cfg(feature = "driver")]
#[inline]
pub fn multicast_bind_mem_v2() -> Mock<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        dev: CUdevice,
        mcOffset: usize,
        memHandle: CUmemGenericAllocationHandle,
        memOffset: usize,
        size: usize,
        flags: c_ulonglong,
    ) -> CUresult,
    super::MulticastBindMemV2Error,
> {
    Mock::new(&sys::cuMulticastBindMem_v2)
}

/// The mock of [`multicast_create`](crate::driver::multicast_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn multicast_create() -> Mock<
    unsafe extern "C" fn(
        mcHandle: *mut CUmemGenericAllocationHandle,
        prop: *const CUmulticastObjectProp,
    ) -> CUresult,
    super::MulticastCreateError,
> {
    Mock::new(&sys::cuMulticastCreate)
}

/// The mock of [`multicast_get_granularity`](crate::driver::multicast_get_granularity()).
#[cfg(feature = "driver")]
#[inline]
pub fn multicast_get_granularity() -> Mock<
    unsafe extern "C" fn(
        granularity: *mut usize,
        prop: *const CUmulticastObjectProp,
        option: CUmulticastGranularity_flags,
    ) -> CUresult,
    super::MulticastGetGranularityError,
> {
    Mock::new(&sys::cuMulticastGetGranularity)
}

/// The mock of [`multicast_unbind`](crate::driver::multicast_unbind()).
#[cfg(feature = "driver")]
#[inline]
pub fn multicast_unbind() -> Mock<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        dev: CUdevice,
        mcOffset: usize,
        size: usize,
    ) -> CUresult,
    super::MulticastUnbindError,
> {
    Mock::new(&sys::cuMulticastUnbind)
}

/// The mock of [`occupancy_available_dynamic_smem_per_block`](crate::driver::occupancy_available_dynamic_smem_per_block()).
#[cfg(feature = "driver")]
#[inline]
pub fn occupancy_available_dynamic_smem_per_block() -> Mock<
    unsafe extern "C" fn(
        dynamicSmemSize: *mut usize,
        func: CUfunction,
        numBlocks: c_int,
        blockSize: c_int,
    ) -> CUresult,
    super::OccupancyAvailableDynamicSmemPerBlockError,
> {
    Mock::new(&sys::cuOccupancyAvailableDynamicSMemPerBlock)
}

/// The mock of [`occupancy_max_active_blocks_per_multiprocessor`](crate::driver::occupancy_max_active_blocks_per_multiprocessor()).
#[inline]
pub fn occupancy_max_active_blocks_per_multiprocessor() -> Mock<
    unsafe extern "C" fn(
        numBlocks: *mut c_int,
        func: CUfunction,
        blockSize: c_int,
        dynamicSMemSize: usize,
    ) -> CUresult,
    super::OccupancyMaxActiveBlocksPerMultiprocessorError,
> {
    Mock::new(&sys::cuOccupancyMaxActiveBlocksPerMultiprocessor)
}

/// The mock of [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::driver::occupancy_max_active_blocks_per_multiprocessor_with_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn occupancy_max_active_blocks_per_multiprocessor_with_flags() -> Mock<
    unsafe extern "C" fn(
        numBlocks: *mut c_int,
        func: CUfunction,
        blockSize: c_int,
        dynamicSMemSize: usize,
        flags: c_uint,
    ) -> CUresult,
    super::OccupancyMaxActiveBlocksPerMultiprocessorWithFlagsError,
> {
    Mock::new(&sys::cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags)
}

/// The mock of [`occupancy_max_active_clusters`](crate::driver::occupancy_max_active_clusters()).
#[cfg(feature = "driver")]
#[inline]
pub fn occupancy_max_active_clusters() -> Mock<
    unsafe extern "C" fn(
        numClusters: *mut c_int,
        func: CUfunction,
        config: *const CUlaunchConfig,
    ) -> CUresult,
    super::OccupancyMaxActiveClustersError,
> {
    Mock::new(&sys::cuOccupancyMaxActiveClusters)
}

/// The mock of [`occupancy_max_potential_block_size`](crate::driver::occupancy_max_potential_block_size()).
#[inline]
pub fn occupancy_max_potential_block_size() -> Mock<
    unsafe extern "C" fn(
        minGridSize: *mut c_int,
        blockSize: *mut c_int,
        func: CUfunction,
        blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
        dynamicSMemSize: usize,
        blockSizeLimit: c_int,
    ) -> CUresult,
    super::OccupancyMaxPotentialBlockSizeError,
> {
    Mock::new(&sys::cuOccupancyMaxPotentialBlockSize)
}

/// The mock of [`occupancy_max_potential_block_size_with_flags`](crate::driver::occupancy_max_potential_block_size_with_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn occupancy_max_potential_block_size_with_flags() -> Mock<
    unsafe extern "C" fn(
        minGridSize: *mut c_int,
        blockSize: *mut c_int,
        func: CUfunction,
        blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
        dynamicSMemSize: usize,
        blockSizeLimit: c_int,
        flags: c_uint,
    ) -> CUresult,
    super::OccupancyMaxPotentialBlockSizeWithFlagsError,
> {
    Mock::new(&sys::cuOccupancyMaxPotentialBlockSizeWithFlags)
}

/// The mock of [`occupancy_max_potential_cluster_size`](crate::driver::occupancy_max_potential_cluster_size()).
#[cfg(feature = "driver")]
#[inline]
pub fn occupancy_max_potential_cluster_size() -> Mock<
    unsafe extern "C" fn(
        clusterSize: *mut c_int,
        func: CUfunction,
        config: *const CUlaunchConfig,
    ) -> CUresult,
    super::OccupancyMaxPotentialClusterSizeError,
> {
    Mock::new(&sys::cuOccupancyMaxPotentialClusterSize)
}

/// The mock of [`param_set_size`](crate::driver::param_set_size()).
#[cfg(feature = "driver")]
#[inline]
pub fn param_set_size() -> Mock<
    unsafe extern "C" fn(hfunc: CUfunction, numbytes: c_uint) -> CUresult,
    super::ParamSetSizeError,
> {
    Mock::new(&sys::cuParamSetSize)
}

/// The mock of [`param_set_tex_ref`](crate::driver::param_set_tex_ref()).
#[cfg(feature = "driver")]
#[inline]
pub fn param_set_tex_ref() -> Mock<
    unsafe extern "C" fn(
        hfunc: CUfunction,
        texunit: c_int,
        hTexRef: CUtexref,
    ) -> CUresult,
    super::ParamSetTexRefError,
> {
    Mock::new(&sys::cuParamSetTexRef)
}

/// The mock of [`param_setf`](crate::driver::param_setf()).
#[cfg(feature = "driver")]
#[inline]
pub fn param_setf() -> Mock<
    unsafe extern "C" fn(hfunc: CUfunction, offset: c_int, value: f32) -> CUresult,
    super::ParamSetfError,
> {
    Mock::new(&sys::cuParamSetf)
}

/// The mock of [`param_seti`](crate::driver::param_seti()).
#[cfg(feature = "driver")]
#[inline]
pub fn param_seti() -> Mock<
    unsafe extern "C" fn(hfunc: CUfunction, offset: c_int, value: c_uint) -> CUresult,
    super::ParamSetiError,
> {
    Mock::new(&sys::cuParamSeti)
}

/// The mock of [`param_setv`](crate::driver::param_setv()).
#[cfg(feature = "driver")]
#[inline]
pub fn param_setv() -> Mock<
    unsafe extern "C" fn(
        hfunc: CUfunction,
        offset: c_int,
        ptr: *mut c_void,
        numbytes: c_uint,
    ) -> CUresult,
    super::ParamSetvError,
> {
    Mock::new(&sys::cuParamSetv)
}

/// The mock of [`pointer_get_attribute`](crate::driver::pointer_get_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn pointer_get_attribute() -> Mock<
    unsafe extern "C" fn(
        data: *mut c_void,
        attribute: CUpointer_attribute,
        ptr: CUdeviceptr,
    ) -> CUresult,
    super::PointerGetAttributeError,
> {
    Mock::new(&sys::cuPointerGetAttribute)
}

/// The mock of [`pointer_get_attributes`](crate::driver::pointer_get_attributes()).
#[cfg(feature = "driver")]
#[inline]
pub fn pointer_get_attributes() -> Mock<
    unsafe extern "C" fn(
        numAttributes: c_uint,
        attributes: *mut CUpointer_attribute,
        data: *mut *mut c_void,
        ptr: CUdeviceptr,
    ) -> CUresult,
    super::PointerGetAttributesError,
> {
    Mock::new(&sys::cuPointerGetAttributes)
}

/// The mock of [`pointer_set_attribute`](crate::driver::pointer_set_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn pointer_set_attribute() -> Mock<
    unsafe extern "C" fn(
        value: *const c_void,
        attribute: CUpointer_attribute,
        ptr: CUdeviceptr,
    ) -> CUresult,
    super::PointerSetAttributeError,
> {
    Mock::new(&sys::cuPointerSetAttribute)
}

/// The mock of [`profiler_initialize`](crate::driver::profiler_initialize()).
#[cfg(feature = "driver")]
#[inline]
pub fn profiler_initialize() -> Mock<
    unsafe extern "C" fn(
        configFile: *const c_char,
        outputFile: *const c_char,
        outputMode: CUoutput_mode,
    ) -> CUresult,
    super::ProfilerInitializeError,
> {
    Mock::new(&sys::cuProfilerInitialize)
}

/// The mock of [`profiler_start`](crate::driver::profiler_start()).
#[cfg(feature = "driver")]
#[inline]
pub fn profiler_start() -> Mock<
    unsafe extern "C" fn() -> CUresult,
    super::ProfilerStartError,
> {
    Mock::new(&sys::cuProfilerStart)
}

/// The mock of [`profiler_stop`](crate::driver::profiler_stop()).
#[cfg(feature = "driver")]
#[inline]
pub fn profiler_stop() -> Mock<
    unsafe extern "C" fn() -> CUresult,
    super::ProfilerStopError,
> {
    Mock::new(&sys::cuProfilerStop)
}

/// The mock of [`signal_external_semaphores_async`](crate::driver::signal_external_semaphores_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn signal_external_semaphores_async() -> Mock<
    unsafe extern "C" fn(
        extSemArray: *const CUexternalSemaphore,
        paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
        numExtSems: c_uint,
        stream: CUstream,
    ) -> CUresult,
    super::SignalExternalSemaphoresAsyncError,
> {
    Mock::new(&sys::cuSignalExternalSemaphoresAsync)
}

/// The mock of [`stream_add_callback`](crate::driver::stream_add_callback()).
#[inline]
pub fn stream_add_callback() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        callback: CUstreamCallback,
        userData: *mut c_void,
        flags: c_uint,
    ) -> CUresult,
    super::StreamAddCallbackError,
> {
    Mock::new(&sys::cuStreamAddCallback)
}

/// The mock of [`stream_attach_mem_async`](crate::driver::stream_attach_mem_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_attach_mem_async() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        dptr: CUdeviceptr,
        length: usize,
        flags: c_uint,
    ) -> CUresult,
    super::StreamAttachMemAsyncError,
> {
    Mock::new(&sys::cuStreamAttachMemAsync)
}

/// The mock of [`stream_batch_mem_op`](crate::driver::stream_batch_mem_op()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_batch_mem_op() -> Mock<
    unsafe extern "C" fn(
        stream: CUstream,
        count: c_uint,
        paramArray: *mut CUstreamBatchMemOpParams,
        flags: c_uint,
    ) -> CUresult,
    super::StreamBatchMemOpError,
> {
    Mock::new(&sys::cuStreamBatchMemOp)
}

/// The mock of [`stream_begin_capture`](crate::driver::stream_begin_capture()).
#[inline]
pub fn stream_begin_capture() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, mode: CUstreamCaptureMode) -> CUresult,
    super::StreamBeginCaptureError,
> {
    Mock::new(&sys::cuStreamBeginCapture)
}

/// The mock of [`stream_begin_capture_to_cig`](crate::driver::stream_begin_capture_to_cig()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_begin_capture_to_cig() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        streamCigCaptureParams: *mut CUstreamCigCaptureParams,
    ) -> CUresult,
    super::StreamBeginCaptureToCigError,
> {
    Mock::new(&sys::cuStreamBeginCaptureToCig)
}

/// The mock of [`stream_begin_capture_to_graph`](crate::driver::stream_begin_capture_to_graph()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_begin_capture_to_graph() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData,
        numDependencies: usize,
        mode: CUstreamCaptureMode,
    ) -> CUresult,
    super::StreamBeginCaptureToGraphError,
> {
    Mock::new(&sys::cuStreamBeginCaptureToGraph)
}

/// The mock of [`stream_begin_recapture_to_graph`](crate::driver::stream_begin_recapture_to_graph()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_begin_recapture_to_graph() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        mode: CUstreamCaptureMode,
        hGraph: CUgraph,
        callbackFunc: CUgraphRecaptureCallback,
        userData: *mut c_void,
    ) -> CUresult,
    super::StreamBeginRecaptureToGraphError,
> {
    Mock::new(&sys::cuStreamBeginRecaptureToGraph)
}

/// The mock of [`stream_copy_attributes`](crate::driver::stream_copy_attributes()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_copy_attributes() -> Mock<
    unsafe extern "C" fn(dst: CUstream, src: CUstream) -> CUresult,
    super::StreamCopyAttributesError,
> {
    Mock::new(&sys::cuStreamCopyAttributes)
}

/// The mock of [`stream_create`](crate::driver::stream_create()).
#[inline]
pub fn stream_create() -> Mock<
    unsafe extern "C" fn(phStream: *mut CUstream, Flags: c_uint) -> CUresult,
    super::StreamCreateError,
> {
    Mock::new(&sys::cuStreamCreate)
}

/// The mock of [`stream_create_with_priority`](crate::driver::stream_create_with_priority()).
#[inline]
pub fn stream_create_with_priority() -> Mock<
    unsafe extern "C" fn(
        phStream: *mut CUstream,
        flags: c_uint,
        priority: c_int,
    ) -> CUresult,
    super::StreamCreateWithPriorityError,
> {
    Mock::new(&sys::cuStreamCreateWithPriority)
}

/// The mock of [`stream_destroy`](crate::driver::stream_destroy()).
#[inline]
pub fn stream_destroy() -> Mock<
    unsafe extern "C" fn(hStream: CUstream) -> CUresult,
    super::StreamDestroyError,
> {
    Mock::new(&sys::cuStreamDestroy)
}

/// The mock of [`stream_end_capture`](crate::driver::stream_end_capture()).
#[inline]
pub fn stream_end_capture() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, phGraph: *mut CUgraph) -> CUresult,
    super::StreamEndCaptureError,
> {
    Mock::new(&sys::cuStreamEndCapture)
}

/// The mock of [`stream_end_capture_to_cig`](crate::driver::stream_end_capture_to_cig()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_end_capture_to_cig() -> Mock<
    unsafe extern "C" fn(hStream: CUstream) -> CUresult,
    super::StreamEndCaptureToCigError,
> {
    Mock::new(&sys::cuStreamEndCaptureToCig)
}

/// The mock of [`stream_get_attribute`](crate::driver::stream_get_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_attribute() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        attr: CUstreamAttrID,
        value_out: *mut CUstreamAttrValue,
    ) -> CUresult,
    super::StreamGetAttributeError,
> {
    Mock::new(&sys::cuStreamGetAttribute)
}

/// The mock of [`stream_get_capture_info`](crate::driver::stream_get_capture_info()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_capture_info() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        captureStatus_out: *mut CUstreamCaptureStatus,
        id_out: *mut cuuint64_t,
        graph_out: *mut CUgraph,
        dependencies_out: *mut *const CUgraphNode,
        edgeData_out: *mut *const CUgraphEdgeData,
        numDependencies_out: *mut usize,
    ) -> CUresult,
    super::StreamGetCaptureInfoError,
> {
    Mock::new(&sys::cuStreamGetCaptureInfo)
}

/// The mock of [`stream_get_ctx`](crate::driver::stream_get_ctx()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_ctx() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, pctx: *mut CUcontext) -> CUresult,
    super::StreamGetCtxError,
> {
    Mock::new(&sys::cuStreamGetCtx)
}

/// The mock of [`stream_get_ctx_v2`](crate::driver::stream_get_ctx_v2()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_ctx_v2() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        pCtx: *mut CUcontext,
        pGreenCtx: *mut CUgreenCtx,
    ) -> CUresult,
    super::StreamGetCtxV2Error,
> {
    Mock::new(&sys::cuStreamGetCtx_v2)
}

/// The mock of [`stream_get_dev_resource`](crate::driver::stream_get_dev_resource()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_dev_resource() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        resource: *mut CUdevResource,
        type_: CUdevResourceType,
    ) -> CUresult,
    super::StreamGetDevResourceError,
> {
    Mock::new(&sys::cuStreamGetDevResource)
}

/// The mock of [`stream_get_device`](crate::driver::stream_get_device()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_device() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, device: *mut CUdevice) -> CUresult,
    super::StreamGetDeviceError,
> {
    Mock::new(&sys::cuStreamGetDevice)
}

/// The mock of [`stream_get_flags`](crate::driver::stream_get_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_flags() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, flags: *mut c_uint) -> CUresult,
    super::StreamGetFlagsError,
> {
    Mock::new(&sys::cuStreamGetFlags)
}

/// The mock of [`stream_get_green_ctx`](crate::driver::stream_get_green_ctx()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_green_ctx() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, phCtx: *mut CUgreenCtx) -> CUresult,
    super::StreamGetGreenCtxError,
> {
    Mock::new(&sys::cuStreamGetGreenCtx)
}

/// The mock of [`stream_get_id`](crate::driver::stream_get_id()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_id() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, streamId: *mut c_ulonglong) -> CUresult,
    super::StreamGetIdError,
> {
    Mock::new(&sys::cuStreamGetId)
}

/// The mock of [`stream_get_priority`](crate::driver::stream_get_priority()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_get_priority() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, priority: *mut c_int) -> CUresult,
    super::StreamGetPriorityError,
> {
    Mock::new(&sys::cuStreamGetPriority)
}

/// The mock of [`stream_is_capturing`](crate::driver::stream_is_capturing()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_is_capturing() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        captureStatus: *mut CUstreamCaptureStatus,
    ) -> CUresult,
    super::StreamIsCapturingError,
> {
    Mock::new(&sys::cuStreamIsCapturing)
}

/// The mock of [`stream_query`](crate::driver::stream_query()).
#[inline]
pub fn stream_query() -> Mock<
    unsafe extern "C" fn(hStream: CUstream) -> CUresult,
    super::StreamQueryError,
> {
    Mock::new(&sys::cuStreamQuery)
}

/// The mock of [`stream_set_attribute`](crate::driver::stream_set_attribute()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_set_attribute() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        attr: CUstreamAttrID,
        value: *const CUstreamAttrValue,
    ) -> CUresult,
    super::StreamSetAttributeError,
> {
    Mock::new(&sys::cuStreamSetAttribute)
}

/// The mock of [`stream_synchronize`](crate::driver::stream_synchronize()).
#[inline]
pub fn stream_synchronize() -> Mock<
    unsafe extern "C" fn(hStream: CUstream) -> CUresult,
    super::StreamSynchronizeError,
> {
    Mock::new(&sys::cuStreamSynchronize)
}

/// The mock of [`stream_update_capture_dependencies`](crate::driver::stream_update_capture_dependencies()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_update_capture_dependencies() -> Mock<
    unsafe extern "C" fn(
        hStream: CUstream,
        dependencies: *mut CUgraphNode,
        dependencyData: *const CUgraphEdgeData,
        numDependencies: usize,
        flags: c_uint,
    ) -> CUresult,
    super::StreamUpdateCaptureDependenciesError,
> {
    Mock::new(&sys::cuStreamUpdateCaptureDependencies)
}

/// The mock of [`stream_wait_event`](crate::driver::stream_wait_event()).
#[inline]
pub fn stream_wait_event() -> Mock<
    unsafe extern "C" fn(hStream: CUstream, hEvent: CUevent, Flags: c_uint) -> CUresult,
    super::StreamWaitEventError,
> {
    Mock::new(&sys::cuStreamWaitEvent)
}

/// The mock of [`stream_wait_value32`](crate::driver::stream_wait_value32()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_wait_value32() -> Mock<
    unsafe extern "C" fn(
        stream: CUstream,
        addr: CUdeviceptr,
        value: cuuint32_t,
        flags: c_uint,
    ) -> CUresult,
    super::StreamWaitValue32Error,
> {
    Mock::new(&sys::cuStreamWaitValue32)
}

/// The mock of [`stream_wait_value64`](crate::driver::stream_wait_value64()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_wait_value64() -> Mock<
    unsafe extern "C" fn(
        stream: CUstream,
        addr: CUdeviceptr,
        value: cuuint64_t,
        flags: c_uint,
    ) -> CUresult,
    super::StreamWaitValue64Error,
> {
    Mock::new(&sys::cuStreamWaitValue64)
}

/// The mock of [`stream_write_value32`](crate::driver::stream_write_value32()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_write_value32() -> Mock<
    unsafe extern "C" fn(
        stream: CUstream,
        addr: CUdeviceptr,
        value: cuuint32_t,
        flags: c_uint,
    ) -> CUresult,
    super::StreamWriteValue32Error,
> {
    Mock::new(&sys::cuStreamWriteValue32)
}

/// The mock of [`stream_write_value64`](crate::driver::stream_write_value64()).
#[cfg(feature = "driver")]
#[inline]
pub fn stream_write_value64() -> Mock<
    unsafe extern "C" fn(
        stream: CUstream,
        addr: CUdeviceptr,
        value: cuuint64_t,
        flags: c_uint,
    ) -> CUresult,
    super::StreamWriteValue64Error,
> {
    Mock::new(&sys::cuStreamWriteValue64)
}

/// The mock of [`surf_object_create`](crate::driver::surf_object_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn surf_object_create() -> Mock<
    unsafe extern "C" fn(
        pSurfObject: *mut CUsurfObject,
        pResDesc: *const CUDA_RESOURCE_DESC,
    ) -> CUresult,
    super::SurfObjectCreateError,
> {
    Mock::new(&sys::cuSurfObjectCreate)
}

/// The mock of [`surf_object_destroy`](crate::driver::surf_object_destroy()).
#[cfg(feature = "driver")]
#[inline]
pub fn surf_object_destroy() -> Mock<
    unsafe extern "C" fn(surfObject: CUsurfObject) -> CUresult,
    super::SurfObjectDestroyError,
> {
    Mock::new(&sys::cuSurfObjectDestroy)
}

/// The mock of [`surf_object_get_resource_desc`](crate::driver::surf_object_get_resource_desc()).
#[cfg(feature = "driver")]
#[inline]
pub fn surf_object_get_resource_desc() -> Mock<
    unsafe extern "C" fn(
        pResDesc: *mut CUDA_RESOURCE_DESC,
        surfObject: CUsurfObject,
    ) -> CUresult,
    super::SurfObjectGetResourceDescError,
> {
    Mock::new(&sys::cuSurfObjectGetResourceDesc)
}

/// The mock of [`surf_ref_get_array`](crate::driver::surf_ref_get_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn surf_ref_get_array() -> Mock<
    unsafe extern "C" fn(phArray: *mut CUarray, hSurfRef: CUsurfref) -> CUresult,
    super::SurfRefGetArrayError,
> {
    Mock::new(&sys::cuSurfRefGetArray)
}

/// The mock of [`surf_ref_set_array`](crate::driver::surf_ref_set_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn surf_ref_set_array() -> Mock<
    unsafe extern "C" fn(
        hSurfRef: CUsurfref,
        hArray: CUarray,
        Flags: c_uint,
    ) -> CUresult,
    super::SurfRefSetArrayError,
> {
    Mock::new(&sys::cuSurfRefSetArray)
}

/// The mock of [`tensor_map_encode_im2col`](crate::driver::tensor_map_encode_im2col()).
#[cfg(feature = "driver")]
#[inline]
pub fn tensor_map_encode_im2col() -> Mock<
    unsafe extern "C" fn(
        tensorMap: *mut CUtensorMap,
        tensorDataType: CUtensorMapDataType,
        tensorRank: cuuint32_t,
        globalAddress: *mut c_void,
        globalDim: *const cuuint64_t,
        globalStrides: *const cuuint64_t,
        pixelBoxLowerCorner: *const c_int,
        pixelBoxUpperCorner: *const c_int,
        channelsPerPixel: cuuint32_t,
        pixelsPerColumn: cuuint32_t,
        elementStrides: *const cuuint32_t,
        interleave: CUtensorMapInterleave,
        swizzle: CUtensorMapSwizzle,
        l2Promotion: CUtensorMapL2promotion,
        oobFill: CUtensorMapFloatOOBfill,
    ) -> CUresult,
    super::TensorMapEncodeIm2colError,
> {
    Mock::new(&sys::cuTensorMapEncodeIm2col)
}

/// The mock of [`tensor_map_encode_im2col_wide`](crate::driver::tensor_map_encode_im2col_wide()).
#[cfg(feature = "driver")]
#[inline]
pub fn tensor_map_encode_im2col_wide() -> Mock<
    unsafe extern "C" fn(
        tensorMap: *mut CUtensorMap,
        tensorDataType: CUtensorMapDataType,
        tensorRank: cuuint32_t,
        globalAddress: *mut c_void,
        globalDim: *const cuuint64_t,
        globalStrides: *const cuuint64_t,
        pixelBoxLowerCornerWidth: c_int,
        pixelBoxUpperCornerWidth: c_int,
        channelsPerPixel: cuuint32_t,
        pixelsPerColumn: cuuint32_t,
        elementStrides: *const cuuint32_t,
        interleave: CUtensorMapInterleave,
        mode: CUtensorMapIm2ColWideMode,
        swizzle: CUtensorMapSwizzle,
        l2Promotion: CUtensorMapL2promotion,
        oobFill: CUtensorMapFloatOOBfill,
    ) -> CUresult,
    super::TensorMapEncodeIm2colWideError,
> {
    Mock::new(&sys::cuTensorMapEncodeIm2colWide)
}

/// The mock of [`tensor_map_encode_tiled`](crate::driver::tensor_map_encode_tiled()).
#[inline]
pub fn tensor_map_encode_tiled() -> Mock<
    unsafe extern "C" fn(
        tensorMap: *mut CUtensorMap,
        tensorDataType: CUtensorMapDataType,
        tensorRank: cuuint32_t,
        globalAddress: *mut c_void,
        globalDim: *const cuuint64_t,
        globalStrides: *const cuuint64_t,
        boxDim: *const cuuint32_t,
        elementStrides: *const cuuint32_t,
        interleave: CUtensorMapInterleave,
        swizzle: CUtensorMapSwizzle,
        l2Promotion: CUtensorMapL2promotion,
        oobFill: CUtensorMapFloatOOBfill,
    ) -> CUresult,
    super::TensorMapEncodeTiledError,
> {
    Mock::new(&sys::cuTensorMapEncodeTiled)
}

/// The mock of [`tensor_map_replace_address`](crate::driver::tensor_map_replace_address()).
#[cfg(feature = "driver")]
#[inline]
pub fn tensor_map_replace_address() -> Mock<
    unsafe extern "C" fn(
        tensorMap: *mut CUtensorMap,
        globalAddress: *mut c_void,
    ) -> CUresult,
    super::TensorMapReplaceAddressError,
> {
    Mock::new(&sys::cuTensorMapReplaceAddress)
}

/// The mock of [`tensor_map_set_allocation_class`](crate::driver::tensor_map_set_allocation_class()).
#[cfg(feature = "driver")]
#[inline]
pub fn tensor_map_set_allocation_class() -> Mock<
    unsafe extern "C" fn(
        tensorMap: *mut CUtensorMap,
        allocClass: CUtensorMapAllocClass,
        outAllocClass: *mut CUtensorMapAllocClass,
    ) -> CUresult,
    super::TensorMapSetAllocationClassError,
> {
    Mock::new(&sys::cuTensorMapSetAllocationClass)
}

/// The mock of [`tex_object_create`](crate::driver::tex_object_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_object_create() -> Mock<
    unsafe extern "C" fn(
        pTexObject: *mut CUtexObject,
        pResDesc: *const CUDA_RESOURCE_DESC,
        pTexDesc: *const CUDA_TEXTURE_DESC,
        pResViewDesc: *const CUDA_RESOURCE_VIEW_DESC,
    ) -> CUresult,
    super::TexObjectCreateError,
> {
    Mock::new(&sys::cuTexObjectCreate)
}

/// The mock of [`tex_object_destroy`](crate::driver::tex_object_destroy()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_object_destroy() -> Mock<
    unsafe extern "C" fn(texObject: CUtexObject) -> CUresult,
    super::TexObjectDestroyError,
> {
    Mock::new(&sys::cuTexObjectDestroy)
}

/// The mock of [`tex_object_get_resource_desc`](crate::driver::tex_object_get_resource_desc()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_object_get_resource_desc() -> Mock<
    unsafe extern "C" fn(
        pResDesc: *mut CUDA_RESOURCE_DESC,
        texObject: CUtexObject,
    ) -> CUresult,
    super::TexObjectGetResourceDescError,
> {
    Mock::new(&sys::cuTexObjectGetResourceDesc)
}

/// The mock of [`tex_object_get_resource_view_desc`](crate::driver::tex_object_get_resource_view_desc()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_object_get_resource_view_desc() -> Mock<
    unsafe extern "C" fn(
        pResViewDesc: *mut CUDA_RESOURCE_VIEW_DESC,
        texObject: CUtexObject,
    ) -> CUresult,
    super::TexObjectGetResourceViewDescError,
> {
    Mock::new(&sys::cuTexObjectGetResourceViewDesc)
}

/// The mock of [`tex_object_get_texture_desc`](crate::driver::tex_object_get_texture_desc()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_object_get_texture_desc() -> Mock<
    unsafe extern "C" fn(
        pTexDesc: *mut CUDA_TEXTURE_DESC,
        texObject: CUtexObject,
    ) -> CUresult,
    super::TexObjectGetTextureDescError,
> {
    Mock::new(&sys::cuTexObjectGetTextureDesc)
}

/// The mock of [`tex_ref_create`](crate::driver::tex_ref_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_create() -> Mock<
    unsafe extern "C" fn(pTexRef: *mut CUtexref) -> CUresult,
    super::TexRefCreateError,
> {
    Mock::new(&sys::cuTexRefCreate)
}

/// The mock of [`tex_ref_destroy`](crate::driver::tex_ref_destroy()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_destroy() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref) -> CUresult,
    super::TexRefDestroyError,
> {
    Mock::new(&sys::cuTexRefDestroy)
}

/// The mock of [`tex_ref_get_address`](crate::driver::tex_ref_get_address()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_address() -> Mock<
    unsafe extern "C" fn(pdptr: *mut CUdeviceptr, hTexRef: CUtexref) -> CUresult,
    super::TexRefGetAddressError,
> {
    Mock::new(&sys::cuTexRefGetAddress)
}

/// The mock of [`tex_ref_get_address_mode`](crate::driver::tex_ref_get_address_mode()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_address_mode() -> Mock<
    unsafe extern "C" fn(
        pam: *mut CUaddress_mode,
        hTexRef: CUtexref,
        dim: c_int,
    ) -> CUresult,
    super::TexRefGetAddressModeError,
> {
    Mock::new(&sys::cuTexRefGetAddressMode)
}

/// The mock of [`tex_ref_get_array`](crate::driver::tex_ref_get_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_array() -> Mock<
    unsafe extern "C" fn(phArray: *mut CUarray, hTexRef: CUtexref) -> CUresult,
    super::TexRefGetArrayError,
> {
    Mock::new(&sys::cuTexRefGetArray)
}

/// The mock of [`tex_ref_get_border_color`](crate::driver::tex_ref_get_border_color()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_border_color() -> Mock<
    unsafe extern "C" fn(pBorderColor: *mut f32, hTexRef: CUtexref) -> CUresult,
    super::TexRefGetBorderColorError,
> {
    Mock::new(&sys::cuTexRefGetBorderColor)
}

/// The mock of [`tex_ref_get_filter_mode`](crate::driver::tex_ref_get_filter_mode()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_filter_mode() -> Mock<
    unsafe extern "C" fn(pfm: *mut CUfilter_mode, hTexRef: CUtexref) -> CUresult,
    super::TexRefGetFilterModeError,
> {
    Mock::new(&sys::cuTexRefGetFilterMode)
}

/// The mock of [`tex_ref_get_flags`](crate::driver::tex_ref_get_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_flags() -> Mock<
    unsafe extern "C" fn(pFlags: *mut c_uint, hTexRef: CUtexref) -> CUresult,
    super::TexRefGetFlagsError,
> {
    Mock::new(&sys::cuTexRefGetFlags)
}

/// The mock of [`tex_ref_get_format`](crate::driver::tex_ref_get_format()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_format() -> Mock<
    unsafe extern "C" fn(
        pFormat: *mut CUarray_format,
        pNumChannels: *mut c_int,
        hTexRef: CUtexref,
    ) -> CUresult,
    super::TexRefGetFormatError,
> {
    Mock::new(&sys::cuTexRefGetFormat)
}

/// The mock of [`tex_ref_get_max_anisotropy`](crate::driver::tex_ref_get_max_anisotropy()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_max_anisotropy() -> Mock<
    unsafe extern "C" fn(pmaxAniso: *mut c_int, hTexRef: CUtexref) -> CUresult,
    super::TexRefGetMaxAnisotropyError,
> {
    Mock::new(&sys::cuTexRefGetMaxAnisotropy)
}

/// The mock of [`tex_ref_get_mipmap_filter_mode`](crate::driver::tex_ref_get_mipmap_filter_mode()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_mipmap_filter_mode() -> Mock<
    unsafe extern "C" fn(pfm: *mut CUfilter_mode, hTexRef: CUtexref) -> CUresult,
    super::TexRefGetMipmapFilterModeError,
> {
    Mock::new(&sys::cuTexRefGetMipmapFilterMode)
}

/// The mock of [`tex_ref_get_mipmap_level_bias`](crate::driver::tex_ref_get_mipmap_level_bias()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_mipmap_level_bias() -> Mock<
    unsafe extern "C" fn(pbias: *mut f32, hTexRef: CUtexref) -> CUresult,
    super::TexRefGetMipmapLevelBiasError,
> {
    Mock::new(&sys::cuTexRefGetMipmapLevelBias)
}

/// The mock of [`tex_ref_get_mipmap_level_clamp`](crate::driver::tex_ref_get_mipmap_level_clamp()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_mipmap_level_clamp() -> Mock<
    unsafe extern "C" fn(
        pminMipmapLevelClamp: *mut f32,
        pmaxMipmapLevelClamp: *mut f32,
        hTexRef: CUtexref,
    ) -> CUresult,
    super::TexRefGetMipmapLevelClampError,
> {
    Mock::new(&sys::cuTexRefGetMipmapLevelClamp)
}

/// The mock of [`tex_ref_get_mipmapped_array`](crate::driver::tex_ref_get_mipmapped_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_get_mipmapped_array() -> Mock<
    unsafe extern "C" fn(
        phMipmappedArray: *mut CUmipmappedArray,
        hTexRef: CUtexref,
    ) -> CUresult,
    super::TexRefGetMipmappedArrayError,
> {
    Mock::new(&sys::cuTexRefGetMipmappedArray)
}

/// The mock of [`tex_ref_set_address`](crate::driver::tex_ref_set_address()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_address() -> Mock<
    unsafe extern "C" fn(
        ByteOffset: *mut usize,
        hTexRef: CUtexref,
        dptr: CUdeviceptr,
        bytes: usize,
    ) -> CUresult,
    super::TexRefSetAddressError,
> {
    Mock::new(&sys::cuTexRefSetAddress)
}

/// The mock of [`tex_ref_set_address_2d`](crate::driver::tex_ref_set_address_2d()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_address_2d() -> Mock<
    unsafe extern "C" fn(
        hTexRef: CUtexref,
        desc: *const CUDA_ARRAY_DESCRIPTOR,
        dptr: CUdeviceptr,
        Pitch: usize,
    ) -> CUresult,
    super::TexRefSetAddress2dError,
> {
    Mock::new(&sys::cuTexRefSetAddress2D)
}

/// The mock of [`tex_ref_set_address_mode`](crate::driver::tex_ref_set_address_mode()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_address_mode() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref, dim: c_int, am: CUaddress_mode) -> CUresult,
    super::TexRefSetAddressModeError,
> {
    Mock::new(&sys::cuTexRefSetAddressMode)
}

/// The mock of [`tex_ref_set_array`](crate::driver::tex_ref_set_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_array() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref, hArray: CUarray, Flags: c_uint) -> CUresult,
    super::TexRefSetArrayError,
> {
    Mock::new(&sys::cuTexRefSetArray)
}

/// The mock of [`tex_ref_set_border_color`](crate::driver::tex_ref_set_border_color()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_border_color() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref, pBorderColor: *mut f32) -> CUresult,
    super::TexRefSetBorderColorError,
> {
    Mock::new(&sys::cuTexRefSetBorderColor)
}

/// The mock of [`tex_ref_set_filter_mode`](crate::driver::tex_ref_set_filter_mode()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_filter_mode() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult,
    super::TexRefSetFilterModeError,
> {
    Mock::new(&sys::cuTexRefSetFilterMode)
}

/// The mock of [`tex_ref_set_flags`](crate::driver::tex_ref_set_flags()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_flags() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref, Flags: c_uint) -> CUresult,
    super::TexRefSetFlagsError,
> {
    Mock::new(&sys::cuTexRefSetFlags)
}

/// The mock of [`tex_ref_set_format`](crate::driver::tex_ref_set_format()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_format() -> Mock<
    unsafe extern "C" fn(
        hTexRef: CUtexref,
        fmt: CUarray_format,
        NumPackedComponents: c_int,
    ) -> CUresult,
    super::TexRefSetFormatError,
> {
    Mock::new(&sys::cuTexRefSetFormat)
}

/// The mock of [`tex_ref_set_max_anisotropy`](crate::driver::tex_ref_set_max_anisotropy()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_max_anisotropy() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref, maxAniso: c_uint) -> CUresult,
    super::TexRefSetMaxAnisotropyError,
> {
    Mock::new(&sys::cuTexRefSetMaxAnisotropy)
}

/// The mock of [`tex_ref_set_mipmap_filter_mode`](crate::driver::tex_ref_set_mipmap_filter_mode()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_mipmap_filter_mode() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult,
    super::TexRefSetMipmapFilterModeError,
> {
    Mock::new(&sys::cuTexRefSetMipmapFilterMode)
}

/// The mock of [`tex_ref_set_mipmap_level_bias`](crate::driver::tex_ref_set_mipmap_level_bias()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_mipmap_level_bias() -> Mock<
    unsafe extern "C" fn(hTexRef: CUtexref, bias: f32) -> CUresult,
    super::TexRefSetMipmapLevelBiasError,
> {
    Mock::new(&sys::cuTexRefSetMipmapLevelBias)
}

/// The mock of [`tex_ref_set_mipmap_level_clamp`](crate::driver::tex_ref_set_mipmap_level_clamp()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_mipmap_level_clamp() -> Mock<
    unsafe extern "C" fn(
        hTexRef: CUtexref,
        minMipmapLevelClamp: f32,
        maxMipmapLevelClamp: f32,
    ) -> CUresult,
    super::TexRefSetMipmapLevelClampError,
> {
    Mock::new(&sys::cuTexRefSetMipmapLevelClamp)
}

/// The mock of [`tex_ref_set_mipmapped_array`](crate::driver::tex_ref_set_mipmapped_array()).
#[cfg(feature = "driver")]
#[inline]
pub fn tex_ref_set_mipmapped_array() -> Mock<
    unsafe extern "C" fn(
        hTexRef: CUtexref,
        hMipmappedArray: CUmipmappedArray,
        Flags: c_uint,
    ) -> CUresult,
    super::TexRefSetMipmappedArrayError,
> {
    Mock::new(&sys::cuTexRefSetMipmappedArray)
}

/// The mock of [`thread_exchange_stream_capture_mode`](crate::driver::thread_exchange_stream_capture_mode()).
#[cfg(feature = "driver")]
#[inline]
pub fn thread_exchange_stream_capture_mode() -> Mock<
    unsafe extern "C" fn(mode: *mut CUstreamCaptureMode) -> CUresult,
    super::ThreadExchangeStreamCaptureModeError,
> {
    Mock::new(&sys::cuThreadExchangeStreamCaptureMode)
}

/// The mock of [`user_object_create`](crate::driver::user_object_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn user_object_create() -> Mock<
    unsafe extern "C" fn(
        object_out: *mut CUuserObject,
        ptr: *mut c_void,
        destroy: CUhostFn,
        initialRefcount: c_uint,
        flags: c_uint,
    ) -> CUresult,
    super::UserObjectCreateError,
> {
    Mock::new(&sys::cuUserObjectCreate)
}

/// The mock of [`user_object_release`](crate::driver::user_object_release()).
#[cfg(feature = "driver")]
#[inline]
pub fn user_object_release() -> Mock<
    unsafe extern "C" fn(object: CUuserObject, count: c_uint) -> CUresult,
    super::UserObjectReleaseError,
> {
    Mock::new(&sys::cuUserObjectRelease)
}

/// The mock of [`user_object_retain`](crate::driver::user_object_retain()).
#[cfg(feature = "driver")]
#[inline]
pub fn user_object_retain() -> Mock<
    unsafe extern "C" fn(object: CUuserObject, count: c_uint) -> CUresult,
    super::UserObjectRetainError,
> {
    Mock::new(&sys::cuUserObjectRetain)
}

/// The mock of [`vdpau_ctx_create`](crate::driver::vdpau_ctx_create()).
#[cfg(feature = "driver")]
#[inline]
pub fn vdpau_ctx_create() -> Mock<
    unsafe extern "C" fn(
        pCtx: *mut CUcontext,
        flags: c_uint,
        device: CUdevice,
        vdpDevice: VdpDevice,
        vdpGetProcAddress: Option<
            unsafe extern "C" fn(
                device: VdpDevice,
                id: VdpFuncId,
                function: *mut *mut c_void,
            ) -> VdpStatus,
        >,
    ) -> CUresult,
    super::VdpauCtxCreateError,
> {
    Mock::new(&sys::cuVDPAUCtxCreate)
}

/// The mock of [`vdpau_get_device`](crate::driver::vdpau_get_device()).
#[cfg(feature = "driver")]
#[inline]
pub fn vdpau_get_device() -> Mock<
    unsafe extern "C" fn(
        pDevice: *mut CUdevice,
        vdpDevice: VdpDevice,
        vdpGetProcAddress: Option<
            unsafe extern "C" fn(
                device: VdpDevice,
                id: VdpFuncId,
                function: *mut *mut c_void,
            ) -> VdpStatus,
        >,
    ) -> CUresult,
    super::VdpauGetDeviceError,
> {
    Mock::new(&sys::cuVDPAUGetDevice)
}

/// The mock of [`wait_external_semaphores_async`](crate::driver::wait_external_semaphores_async()).
#[cfg(feature = "driver")]
#[inline]
pub fn wait_external_semaphores_async() -> Mock<
    unsafe extern "C" fn(
        extSemArray: *const CUexternalSemaphore,
        paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        numExtSems: c_uint,
        stream: CUstream,
    ) -> CUresult,
    super::WaitExternalSemaphoresAsyncError,
> {
    Mock::new(&sys::cuWaitExternalSemaphoresAsync)
}
