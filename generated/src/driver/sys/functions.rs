// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::driver::LIBRARY;

/// The C form of [`array_3d_create`](crate::driver::array_3d_create()).
pub static cuArray3DCreate: Symbol<
    unsafe extern "C" fn(
        pHandle: *mut CUarray,
        pAllocateArray: *const CUDA_ARRAY3D_DESCRIPTOR,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuArray3DCreate", "cuArray3DCreate_v2", Some("3.2"));

/// The C form of [`array_3d_get_descriptor`](crate::driver::array_3d_get_descriptor()).
pub static cuArray3DGetDescriptor: Symbol<
    unsafe extern "C" fn(
        pArrayDescriptor: *mut CUDA_ARRAY3D_DESCRIPTOR,
        hArray: CUarray,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuArray3DGetDescriptor",
    "cuArray3DGetDescriptor_v2",
    Some("3.2"),
);

/// The C form of [`array_create`](crate::driver::array_create()).
pub static cuArrayCreate: Symbol<
    unsafe extern "C" fn(
        pHandle: *mut CUarray,
        pAllocateArray: *const CUDA_ARRAY_DESCRIPTOR,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuArrayCreate", "cuArrayCreate_v2", Some("3.2"));

/// The C form of [`array_get_descriptor`](crate::driver::array_get_descriptor()).
pub static cuArrayGetDescriptor: Symbol<
    unsafe extern "C" fn(
        pArrayDescriptor: *mut CUDA_ARRAY_DESCRIPTOR,
        hArray: CUarray,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuArrayGetDescriptor",
    "cuArrayGetDescriptor_v2",
    Some("3.2"),
);

/// The C form of [`array_get_memory_requirements`](crate::driver::array_get_memory_requirements()).
pub static cuArrayGetMemoryRequirements: Symbol<
    unsafe extern "C" fn(
        memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS,
        array: CUarray,
        device: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuArrayGetMemoryRequirements",
    "cuArrayGetMemoryRequirements",
    Some("11.6"),
);

/// The C form of [`array_get_plane`](crate::driver::array_get_plane()).
pub static cuArrayGetPlane: Symbol<
    unsafe extern "C" fn(
        pPlaneArray: *mut CUarray,
        hArray: CUarray,
        planeIdx: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuArrayGetPlane", "cuArrayGetPlane", Some("11.2"));

/// The C form of [`array_get_sparse_properties`](crate::driver::array_get_sparse_properties()).
pub static cuArrayGetSparseProperties: Symbol<
    unsafe extern "C" fn(
        sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
        array: CUarray,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuArrayGetSparseProperties",
    "cuArrayGetSparseProperties",
    Some("11.1"),
);

/// The C form of [`checkpoint_operation_complete`](crate::driver::checkpoint_operation_complete()).
pub static cuCheckpointOperationComplete: Symbol<
    unsafe extern "C" fn(handle: CUcheckpointOperationHandle) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCheckpointOperationComplete",
    "cuCheckpointOperationComplete",
    Some("13.4"),
);

/// The C form of [`checkpoint_process_checkpoint`](crate::driver::checkpoint_process_checkpoint()).
pub static cuCheckpointProcessCheckpoint: Symbol<
    unsafe extern "C" fn(pid: c_int, args: *mut CUcheckpointCheckpointArgs) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCheckpointProcessCheckpoint",
    "cuCheckpointProcessCheckpoint",
    Some("12.8"),
);

/// The C form of [`checkpoint_process_get_restore_thread_id`](crate::driver::checkpoint_process_get_restore_thread_id()).
pub static cuCheckpointProcessGetRestoreThreadId: Symbol<
    unsafe extern "C" fn(pid: c_int, tid: *mut c_int) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCheckpointProcessGetRestoreThreadId",
    "cuCheckpointProcessGetRestoreThreadId",
    Some("12.8"),
);

/// The C form of [`checkpoint_process_get_state`](crate::driver::checkpoint_process_get_state()).
pub static cuCheckpointProcessGetState: Symbol<
    unsafe extern "C" fn(pid: c_int, state: *mut CUprocessState) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCheckpointProcessGetState",
    "cuCheckpointProcessGetState",
    Some("12.8"),
);

/// The C form of [`checkpoint_process_lock`](crate::driver::checkpoint_process_lock()).
pub static cuCheckpointProcessLock: Symbol<
    unsafe extern "C" fn(pid: c_int, args: *mut CUcheckpointLockArgs) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCheckpointProcessLock",
    "cuCheckpointProcessLock",
    Some("12.8"),
);

/// The C form of [`checkpoint_process_restore`](crate::driver::checkpoint_process_restore()).
pub static cuCheckpointProcessRestore: Symbol<
    unsafe extern "C" fn(pid: c_int, args: *mut CUcheckpointRestoreArgs) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCheckpointProcessRestore",
    "cuCheckpointProcessRestore",
    Some("12.8"),
);

/// The C form of [`checkpoint_process_unlock`](crate::driver::checkpoint_process_unlock()).
pub static cuCheckpointProcessUnlock: Symbol<
    unsafe extern "C" fn(pid: c_int, args: *mut CUcheckpointUnlockArgs) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCheckpointProcessUnlock",
    "cuCheckpointProcessUnlock",
    Some("12.8"),
);

/// The C form of [`coredump_deregister_complete_callback`](crate::driver::coredump_deregister_complete_callback()).
pub static cuCoredumpDeregisterCompleteCallback: Symbol<
    unsafe extern "C" fn(callback: CUcoredumpCallbackHandle) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCoredumpDeregisterCompleteCallback",
    "cuCoredumpDeregisterCompleteCallback",
    Some("13.2"),
);

/// The C form of [`coredump_deregister_start_callback`](crate::driver::coredump_deregister_start_callback()).
pub static cuCoredumpDeregisterStartCallback: Symbol<
    unsafe extern "C" fn(callback: CUcoredumpCallbackHandle) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCoredumpDeregisterStartCallback",
    "cuCoredumpDeregisterStartCallback",
    Some("13.2"),
);

/// The C form of [`coredump_get_attribute`](crate::driver::coredump_get_attribute()).
pub static cuCoredumpGetAttribute: Symbol<
    unsafe extern "C" fn(
        attrib: CUcoredumpSettings,
        value: *mut c_void,
        size: *mut usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCoredumpGetAttribute",
    "cuCoredumpGetAttribute",
    Some("12.1"),
);

/// The C form of [`coredump_get_attribute_global`](crate::driver::coredump_get_attribute_global()).
pub static cuCoredumpGetAttributeGlobal: Symbol<
    unsafe extern "C" fn(
        attrib: CUcoredumpSettings,
        value: *mut c_void,
        size: *mut usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCoredumpGetAttributeGlobal",
    "cuCoredumpGetAttributeGlobal",
    Some("12.1"),
);

/// The C form of [`coredump_register_complete_callback`](crate::driver::coredump_register_complete_callback()).
pub static cuCoredumpRegisterCompleteCallback: Symbol<
    unsafe extern "C" fn(
        callback: CUcoredumpStatusCallback,
        userData: *mut c_void,
        callbackOut: *mut CUcoredumpCallbackHandle,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCoredumpRegisterCompleteCallback",
    "cuCoredumpRegisterCompleteCallback",
    Some("13.2"),
);

/// The C form of [`coredump_register_start_callback`](crate::driver::coredump_register_start_callback()).
pub static cuCoredumpRegisterStartCallback: Symbol<
    unsafe extern "C" fn(
        callback: CUcoredumpStatusCallback,
        userData: *mut c_void,
        callbackOut: *mut CUcoredumpCallbackHandle,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCoredumpRegisterStartCallback",
    "cuCoredumpRegisterStartCallback",
    Some("13.2"),
);

/// The C form of [`coredump_set_attribute`](crate::driver::coredump_set_attribute()).
pub static cuCoredumpSetAttribute: Symbol<
    unsafe extern "C" fn(
        attrib: CUcoredumpSettings,
        value: *mut c_void,
        size: *mut usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCoredumpSetAttribute",
    "cuCoredumpSetAttribute",
    Some("12.1"),
);

/// The C form of [`coredump_set_attribute_global`](crate::driver::coredump_set_attribute_global()).
pub static cuCoredumpSetAttributeGlobal: Symbol<
    unsafe extern "C" fn(
        attrib: CUcoredumpSettings,
        value: *mut c_void,
        size: *mut usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCoredumpSetAttributeGlobal",
    "cuCoredumpSetAttributeGlobal",
    Some("12.1"),
);

/// The C form of [`ctx_attach`](crate::driver::ctx_attach()).
pub static cuCtxAttach: Symbol<
    unsafe extern "C" fn(pctx: *mut CUcontext, flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxAttach", "cuCtxAttach", Some("2.0"));

/// The C form of [`ctx_create`](crate::driver::ctx_create()).
pub static cuCtxCreate: Symbol<
    unsafe extern "C" fn(
        pctx: *mut CUcontext,
        ctxCreateParams: *mut CUctxCreateParams,
        flags: c_uint,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxCreate", "cuCtxCreate_v4", Some("12.5"));

/// The C form of [`ctx_detach`](crate::driver::ctx_detach()).
pub static cuCtxDetach: Symbol<unsafe extern "C" fn(ctx: CUcontext) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuCtxDetach",
    "cuCtxDetach",
    Some("2.0"),
);

/// The C form of [`ctx_disable_peer_access`](crate::driver::ctx_disable_peer_access()).
pub static cuCtxDisablePeerAccess: Symbol<
    unsafe extern "C" fn(peerContext: CUcontext) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCtxDisablePeerAccess",
    "cuCtxDisablePeerAccess",
    Some("4.0"),
);

/// The C form of [`ctx_enable_peer_access`](crate::driver::ctx_enable_peer_access()).
pub static cuCtxEnablePeerAccess: Symbol<
    unsafe extern "C" fn(peerContext: CUcontext, Flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxEnablePeerAccess", "cuCtxEnablePeerAccess", Some("4.0"));

/// The C form of [`ctx_from_green_ctx`](crate::driver::ctx_from_green_ctx()).
pub static cuCtxFromGreenCtx: Symbol<
    unsafe extern "C" fn(pContext: *mut CUcontext, hCtx: CUgreenCtx) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxFromGreenCtx", "cuCtxFromGreenCtx", Some("12.4"));

/// The C form of [`ctx_get_api_version`](crate::driver::ctx_get_api_version()).
pub static cuCtxGetApiVersion: Symbol<
    unsafe extern "C" fn(ctx: CUcontext, version: *mut c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetApiVersion", "cuCtxGetApiVersion", Some("3.2"));

/// The C form of [`ctx_get_cache_config`](crate::driver::ctx_get_cache_config()).
pub static cuCtxGetCacheConfig: Symbol<
    unsafe extern "C" fn(pconfig: *mut CUfunc_cache) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetCacheConfig", "cuCtxGetCacheConfig", Some("3.2"));

/// The C form of [`ctx_get_dev_resource`](crate::driver::ctx_get_dev_resource()).
pub static cuCtxGetDevResource: Symbol<
    unsafe extern "C" fn(
        hCtx: CUcontext,
        resource: *mut CUdevResource,
        type_: CUdevResourceType,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetDevResource", "cuCtxGetDevResource", Some("12.4"));

/// The C form of [`ctx_get_device`](crate::driver::ctx_get_device()).
pub static cuCtxGetDevice: Symbol<
    unsafe extern "C" fn(device: *mut CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetDevice", "cuCtxGetDevice", Some("2.0"));

/// The C form of [`ctx_get_device_v2`](crate::driver::ctx_get_device_v2()).
pub static cuCtxGetDevice_v2: Symbol<
    unsafe extern "C" fn(device: *mut CUdevice, ctx: CUcontext) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetDevice_v2", "cuCtxGetDevice_v2", Some("13.0"));

/// The C form of [`ctx_get_exec_affinity`](crate::driver::ctx_get_exec_affinity()).
pub static cuCtxGetExecAffinity: Symbol<
    unsafe extern "C" fn(
        pExecAffinity: *mut CUexecAffinityParam,
        type_: CUexecAffinityType,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetExecAffinity", "cuCtxGetExecAffinity", Some("11.4"));

/// The C form of [`ctx_get_flags`](crate::driver::ctx_get_flags()).
pub static cuCtxGetFlags: Symbol<unsafe extern "C" fn(flags: *mut c_uint) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuCtxGetFlags",
    "cuCtxGetFlags",
    Some("7.0"),
);

/// The C form of [`ctx_get_id`](crate::driver::ctx_get_id()).
pub static cuCtxGetId: Symbol<
    unsafe extern "C" fn(ctx: CUcontext, ctxId: *mut c_ulonglong) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetId", "cuCtxGetId", Some("12.0"));

/// The C form of [`ctx_get_limit`](crate::driver::ctx_get_limit()).
pub static cuCtxGetLimit: Symbol<
    unsafe extern "C" fn(pvalue: *mut usize, limit: CUlimit) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetLimit", "cuCtxGetLimit", Some("3.1"));

/// The C form of [`ctx_get_shared_mem_config`](crate::driver::ctx_get_shared_mem_config()).
pub static cuCtxGetSharedMemConfig: Symbol<
    unsafe extern "C" fn(pConfig: *mut CUsharedconfig) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCtxGetSharedMemConfig",
    "cuCtxGetSharedMemConfig",
    Some("4.2"),
);

/// The C form of [`ctx_get_stream_priority_range`](crate::driver::ctx_get_stream_priority_range()).
pub static cuCtxGetStreamPriorityRange: Symbol<
    unsafe extern "C" fn(
        leastPriority: *mut c_int,
        greatestPriority: *mut c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCtxGetStreamPriorityRange",
    "cuCtxGetStreamPriorityRange",
    Some("5.5"),
);

/// The C form of [`ctx_record_event`](crate::driver::ctx_record_event()).
pub static cuCtxRecordEvent: Symbol<
    unsafe extern "C" fn(hCtx: CUcontext, hEvent: CUevent) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxRecordEvent", "cuCtxRecordEvent", Some("12.5"));

/// The C form of [`ctx_reset_persisting_l2_cache`](crate::driver::ctx_reset_persisting_l2_cache()).
pub static cuCtxResetPersistingL2Cache: Symbol<unsafe extern "C" fn() -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuCtxResetPersistingL2Cache",
    "cuCtxResetPersistingL2Cache",
    Some("11.0"),
);

/// The C form of [`ctx_set_cache_config`](crate::driver::ctx_set_cache_config()).
pub static cuCtxSetCacheConfig: Symbol<
    unsafe extern "C" fn(config: CUfunc_cache) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxSetCacheConfig", "cuCtxSetCacheConfig", Some("3.2"));

/// The C form of [`ctx_set_current`](crate::driver::ctx_set_current()).
pub static cuCtxSetCurrent: Symbol<unsafe extern "C" fn(ctx: CUcontext) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuCtxSetCurrent",
    "cuCtxSetCurrent",
    Some("4.0"),
);

/// The C form of [`ctx_set_flags`](crate::driver::ctx_set_flags()).
pub static cuCtxSetFlags: Symbol<unsafe extern "C" fn(flags: c_uint) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuCtxSetFlags",
    "cuCtxSetFlags",
    Some("12.1"),
);

/// The C form of [`ctx_set_limit`](crate::driver::ctx_set_limit()).
pub static cuCtxSetLimit: Symbol<
    unsafe extern "C" fn(limit: CUlimit, value: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxSetLimit", "cuCtxSetLimit", Some("3.1"));

/// The C form of [`ctx_set_shared_mem_config`](crate::driver::ctx_set_shared_mem_config()).
pub static cuCtxSetSharedMemConfig: Symbol<
    unsafe extern "C" fn(config: CUsharedconfig) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuCtxSetSharedMemConfig",
    "cuCtxSetSharedMemConfig",
    Some("4.2"),
);

/// The C form of [`ctx_synchronize_v2`](crate::driver::ctx_synchronize_v2()).
pub static cuCtxSynchronize_v2: Symbol<
    unsafe extern "C" fn(ctx: CUcontext) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxSynchronize_v2", "cuCtxSynchronize_v2", Some("13.0"));

/// The C form of [`ctx_wait_event`](crate::driver::ctx_wait_event()).
pub static cuCtxWaitEvent: Symbol<
    unsafe extern "C" fn(hCtx: CUcontext, hEvent: CUevent) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxWaitEvent", "cuCtxWaitEvent", Some("12.5"));

/// The C form of [`destroy_external_memory`](crate::driver::destroy_external_memory()).
pub static cuDestroyExternalMemory: Symbol<
    unsafe extern "C" fn(extMem: CUexternalMemory) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDestroyExternalMemory",
    "cuDestroyExternalMemory",
    Some("10.0"),
);

/// The C form of [`destroy_external_semaphore`](crate::driver::destroy_external_semaphore()).
pub static cuDestroyExternalSemaphore: Symbol<
    unsafe extern "C" fn(extSem: CUexternalSemaphore) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDestroyExternalSemaphore",
    "cuDestroyExternalSemaphore",
    Some("10.0"),
);

/// The C form of [`dev_resource_generate_desc`](crate::driver::dev_resource_generate_desc()).
pub static cuDevResourceGenerateDesc: Symbol<
    unsafe extern "C" fn(
        phDesc: *mut CUdevResourceDesc,
        resources: *mut CUdevResource,
        nbResources: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDevResourceGenerateDesc",
    "cuDevResourceGenerateDesc",
    Some("12.4"),
);

/// The C form of [`dev_sm_resource_split`](crate::driver::dev_sm_resource_split()).
pub static cuDevSmResourceSplit: Symbol<
    unsafe extern "C" fn(
        result: *mut CUdevResource,
        nbGroups: c_uint,
        input: *const CUdevResource,
        remainder: *mut CUdevResource,
        flags: c_uint,
        groupParams: *mut CU_DEV_SM_RESOURCE_GROUP_PARAMS,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDevSmResourceSplit", "cuDevSmResourceSplit", Some("13.1"));

/// The C form of [`dev_sm_resource_split_by_count`](crate::driver::dev_sm_resource_split_by_count()).
pub static cuDevSmResourceSplitByCount: Symbol<
    unsafe extern "C" fn(
        result: *mut CUdevResource,
        nbGroups: *mut c_uint,
        input: *const CUdevResource,
        remainder: *mut CUdevResource,
        flags: c_uint,
        minCount: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDevSmResourceSplitByCount",
    "cuDevSmResourceSplitByCount",
    Some("12.4"),
);

/// The C form of [`device_can_access_peer`](crate::driver::device_can_access_peer()).
pub static cuDeviceCanAccessPeer: Symbol<
    unsafe extern "C" fn(
        canAccessPeer: *mut c_int,
        dev: CUdevice,
        peerDev: CUdevice,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceCanAccessPeer", "cuDeviceCanAccessPeer", Some("4.0"));

/// The C form of [`device_compute_capability`](crate::driver::device_compute_capability()).
pub static cuDeviceComputeCapability: Symbol<
    unsafe extern "C" fn(major: *mut c_int, minor: *mut c_int, dev: CUdevice) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceComputeCapability",
    "cuDeviceComputeCapability",
    Some("2.0"),
);

/// The C form of [`device_get_by_pci_bus_id`](crate::driver::device_get_by_pci_bus_id()).
pub static cuDeviceGetByPCIBusId: Symbol<
    unsafe extern "C" fn(dev: *mut CUdevice, pciBusId: *const c_char) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetByPCIBusId", "cuDeviceGetByPCIBusId", Some("4.1"));

/// The C form of [`device_get_clique_count`](crate::driver::device_get_clique_count()).
pub static cuDeviceGetCliqueCount: Symbol<
    unsafe extern "C" fn(count: *mut usize, dev: CUdevice) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetCliqueCount",
    "cuDeviceGetCliqueCount",
    Some("13.4"),
);

/// The C form of [`device_get_clique_info`](crate::driver::device_get_clique_info()).
pub static cuDeviceGetCliqueInfo: Symbol<
    unsafe extern "C" fn(
        cliqueInfo: *mut CUcliqueInfo,
        count: *mut usize,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetCliqueInfo",
    "cuDeviceGetCliqueInfo",
    Some("13.4"),
);

/// The C form of [`device_get_default_mem_pool`](crate::driver::device_get_default_mem_pool()).
pub static cuDeviceGetDefaultMemPool: Symbol<
    unsafe extern "C" fn(pool_out: *mut CUmemoryPool, dev: CUdevice) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetDefaultMemPool",
    "cuDeviceGetDefaultMemPool",
    Some("11.2"),
);

/// The C form of [`device_get_dev_resource`](crate::driver::device_get_dev_resource()).
pub static cuDeviceGetDevResource: Symbol<
    unsafe extern "C" fn(
        device: CUdevice,
        resource: *mut CUdevResource,
        type_: CUdevResourceType,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetDevResource",
    "cuDeviceGetDevResource",
    Some("12.4"),
);

/// The C form of [`device_get_exec_affinity_support`](crate::driver::device_get_exec_affinity_support()).
pub static cuDeviceGetExecAffinitySupport: Symbol<
    unsafe extern "C" fn(
        pi: *mut c_int,
        type_: CUexecAffinityType,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetExecAffinitySupport",
    "cuDeviceGetExecAffinitySupport",
    Some("11.4"),
);

/// The C form of [`device_get_fabric_cluster_uuid`](crate::driver::device_get_fabric_cluster_uuid()).
pub static cuDeviceGetFabricClusterUuid: Symbol<
    unsafe extern "C" fn(uuid: *mut CUuuid, dev: CUdevice) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetFabricClusterUuid",
    "cuDeviceGetFabricClusterUuid",
    Some("13.4"),
);

/// The C form of [`device_get_graph_mem_attribute`](crate::driver::device_get_graph_mem_attribute()).
pub static cuDeviceGetGraphMemAttribute: Symbol<
    unsafe extern "C" fn(
        device: CUdevice,
        attr: CUgraphMem_attribute,
        value: *mut c_void,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetGraphMemAttribute",
    "cuDeviceGetGraphMemAttribute",
    Some("11.4"),
);

/// The C form of [`device_get_host_atomic_capabilities`](crate::driver::device_get_host_atomic_capabilities()).
pub static cuDeviceGetHostAtomicCapabilities: Symbol<
    unsafe extern "C" fn(
        capabilities: *mut c_uint,
        operations: *const CUatomicOperation,
        count: c_uint,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetHostAtomicCapabilities",
    "cuDeviceGetHostAtomicCapabilities",
    Some("13.0"),
);

/// The C form of [`device_get_luid`](crate::driver::device_get_luid()).
pub static cuDeviceGetLuid: Symbol<
    unsafe extern "C" fn(
        luid: *mut c_char,
        deviceNodeMask: *mut c_uint,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetLuid", "cuDeviceGetLuid", Some("10.0"));

/// The C form of [`device_get_mem_pool`](crate::driver::device_get_mem_pool()).
pub static cuDeviceGetMemPool: Symbol<
    unsafe extern "C" fn(pool: *mut CUmemoryPool, dev: CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetMemPool", "cuDeviceGetMemPool", Some("11.2"));

/// The C form of [`device_get_nvsci_sync_attributes`](crate::driver::device_get_nvsci_sync_attributes()).
pub static cuDeviceGetNvSciSyncAttributes: Symbol<
    unsafe extern "C" fn(
        nvSciSyncAttrList: *mut c_void,
        dev: CUdevice,
        flags: c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetNvSciSyncAttributes",
    "cuDeviceGetNvSciSyncAttributes",
    Some("10.2"),
);

/// The C form of [`device_get_p2p_atomic_capabilities`](crate::driver::device_get_p2p_atomic_capabilities()).
pub static cuDeviceGetP2PAtomicCapabilities: Symbol<
    unsafe extern "C" fn(
        capabilities: *mut c_uint,
        operations: *const CUatomicOperation,
        count: c_uint,
        srcDevice: CUdevice,
        dstDevice: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetP2PAtomicCapabilities",
    "cuDeviceGetP2PAtomicCapabilities",
    Some("13.0"),
);

/// The C form of [`device_get_p2p_attribute`](crate::driver::device_get_p2p_attribute()).
pub static cuDeviceGetP2PAttribute: Symbol<
    unsafe extern "C" fn(
        value: *mut c_int,
        attrib: CUdevice_P2PAttribute,
        srcDevice: CUdevice,
        dstDevice: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetP2PAttribute",
    "cuDeviceGetP2PAttribute",
    Some("8.0"),
);

/// The C form of [`device_get_pci_bus_id`](crate::driver::device_get_pci_bus_id()).
pub static cuDeviceGetPCIBusId: Symbol<
    unsafe extern "C" fn(pciBusId: *mut c_char, len: c_int, dev: CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetPCIBusId", "cuDeviceGetPCIBusId", Some("4.1"));

/// The C form of [`device_get_properties`](crate::driver::device_get_properties()).
pub static cuDeviceGetProperties: Symbol<
    unsafe extern "C" fn(prop: *mut CUdevprop, dev: CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetProperties", "cuDeviceGetProperties", Some("2.0"));

/// The C form of [`device_get_texture_1d_linear_max_width`](crate::driver::device_get_texture_1d_linear_max_width()).
pub static cuDeviceGetTexture1DLinearMaxWidth: Symbol<
    unsafe extern "C" fn(
        maxWidthInElements: *mut usize,
        format: CUarray_format,
        numChannels: c_uint,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceGetTexture1DLinearMaxWidth",
    "cuDeviceGetTexture1DLinearMaxWidth",
    Some("11.1"),
);

/// The C form of [`device_graph_mem_trim`](crate::driver::device_graph_mem_trim()).
pub static cuDeviceGraphMemTrim: Symbol<
    unsafe extern "C" fn(device: CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGraphMemTrim", "cuDeviceGraphMemTrim", Some("11.4"));

/// The C form of [`device_primary_ctx_get_state`](crate::driver::device_primary_ctx_get_state()).
pub static cuDevicePrimaryCtxGetState: Symbol<
    unsafe extern "C" fn(
        dev: CUdevice,
        flags: *mut c_uint,
        active: *mut c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDevicePrimaryCtxGetState",
    "cuDevicePrimaryCtxGetState",
    Some("7.0"),
);

/// The C form of [`device_primary_ctx_release`](crate::driver::device_primary_ctx_release()).
pub static cuDevicePrimaryCtxRelease: Symbol<
    unsafe extern "C" fn(dev: CUdevice) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDevicePrimaryCtxRelease",
    "cuDevicePrimaryCtxRelease_v2",
    Some("11.0"),
);

/// The C form of [`device_primary_ctx_reset`](crate::driver::device_primary_ctx_reset()).
pub static cuDevicePrimaryCtxReset: Symbol<
    unsafe extern "C" fn(dev: CUdevice) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDevicePrimaryCtxReset",
    "cuDevicePrimaryCtxReset_v2",
    Some("11.0"),
);

/// The C form of [`device_primary_ctx_set_flags`](crate::driver::device_primary_ctx_set_flags()).
pub static cuDevicePrimaryCtxSetFlags: Symbol<
    unsafe extern "C" fn(dev: CUdevice, flags: c_uint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDevicePrimaryCtxSetFlags",
    "cuDevicePrimaryCtxSetFlags_v2",
    Some("11.0"),
);

/// The C form of [`device_register_async_notification`](crate::driver::device_register_async_notification()).
pub static cuDeviceRegisterAsyncNotification: Symbol<
    unsafe extern "C" fn(
        device: CUdevice,
        callbackFunc: CUasyncCallback,
        userData: *mut c_void,
        callback: *mut CUasyncCallbackHandle,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceRegisterAsyncNotification",
    "cuDeviceRegisterAsyncNotification",
    Some("12.4"),
);

/// The C form of [`device_set_graph_mem_attribute`](crate::driver::device_set_graph_mem_attribute()).
pub static cuDeviceSetGraphMemAttribute: Symbol<
    unsafe extern "C" fn(
        device: CUdevice,
        attr: CUgraphMem_attribute,
        value: *mut c_void,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceSetGraphMemAttribute",
    "cuDeviceSetGraphMemAttribute",
    Some("11.4"),
);

/// The C form of [`device_set_mem_pool`](crate::driver::device_set_mem_pool()).
pub static cuDeviceSetMemPool: Symbol<
    unsafe extern "C" fn(dev: CUdevice, pool: CUmemoryPool) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceSetMemPool", "cuDeviceSetMemPool", Some("11.2"));

/// The C form of [`device_unregister_async_notification`](crate::driver::device_unregister_async_notification()).
pub static cuDeviceUnregisterAsyncNotification: Symbol<
    unsafe extern "C" fn(device: CUdevice, callback: CUasyncCallbackHandle) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDeviceUnregisterAsyncNotification",
    "cuDeviceUnregisterAsyncNotification",
    Some("12.4"),
);

/// The C form of [`egl_stream_consumer_acquire_frame`](crate::driver::egl_stream_consumer_acquire_frame()).
pub static cuEGLStreamConsumerAcquireFrame: Symbol<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        pCudaResource: *mut CUgraphicsResource,
        pStream: *mut CUstream,
        timeout: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamConsumerAcquireFrame",
    "cuEGLStreamConsumerAcquireFrame",
    Some("7.0"),
);

/// The C form of [`egl_stream_consumer_connect`](crate::driver::egl_stream_consumer_connect()).
pub static cuEGLStreamConsumerConnect: Symbol<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        stream: EGLStreamKHR,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamConsumerConnect",
    "cuEGLStreamConsumerConnect",
    Some("7.0"),
);

/// The C form of [`egl_stream_consumer_connect_with_flags`](crate::driver::egl_stream_consumer_connect_with_flags()).
pub static cuEGLStreamConsumerConnectWithFlags: Symbol<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        stream: EGLStreamKHR,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamConsumerConnectWithFlags",
    "cuEGLStreamConsumerConnectWithFlags",
    Some("8.0"),
);

/// The C form of [`egl_stream_consumer_disconnect`](crate::driver::egl_stream_consumer_disconnect()).
pub static cuEGLStreamConsumerDisconnect: Symbol<
    unsafe extern "C" fn(conn: *mut CUeglStreamConnection) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamConsumerDisconnect",
    "cuEGLStreamConsumerDisconnect",
    Some("7.0"),
);

/// The C form of [`egl_stream_consumer_release_frame`](crate::driver::egl_stream_consumer_release_frame()).
pub static cuEGLStreamConsumerReleaseFrame: Symbol<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        pCudaResource: CUgraphicsResource,
        pStream: *mut CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamConsumerReleaseFrame",
    "cuEGLStreamConsumerReleaseFrame",
    Some("7.0"),
);

/// The C form of [`egl_stream_producer_connect`](crate::driver::egl_stream_producer_connect()).
pub static cuEGLStreamProducerConnect: Symbol<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        stream: EGLStreamKHR,
        width: EGLint,
        height: EGLint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamProducerConnect",
    "cuEGLStreamProducerConnect",
    Some("7.0"),
);

/// The C form of [`egl_stream_producer_disconnect`](crate::driver::egl_stream_producer_disconnect()).
pub static cuEGLStreamProducerDisconnect: Symbol<
    unsafe extern "C" fn(conn: *mut CUeglStreamConnection) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamProducerDisconnect",
    "cuEGLStreamProducerDisconnect",
    Some("7.0"),
);

/// The C form of [`egl_stream_producer_present_frame`](crate::driver::egl_stream_producer_present_frame()).
pub static cuEGLStreamProducerPresentFrame: Symbol<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        eglframe: CUeglFrame,
        pStream: *mut CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamProducerPresentFrame",
    "cuEGLStreamProducerPresentFrame",
    Some("7.0"),
);

/// The C form of [`egl_stream_producer_return_frame`](crate::driver::egl_stream_producer_return_frame()).
pub static cuEGLStreamProducerReturnFrame: Symbol<
    unsafe extern "C" fn(
        conn: *mut CUeglStreamConnection,
        eglframe: *mut CUeglFrame,
        pStream: *mut CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEGLStreamProducerReturnFrame",
    "cuEGLStreamProducerReturnFrame",
    Some("7.0"),
);

/// The C form of [`event_create_from_egl_sync`](crate::driver::event_create_from_egl_sync()).
pub static cuEventCreateFromEGLSync: Symbol<
    unsafe extern "C" fn(
        phEvent: *mut CUevent,
        eglSync: EGLSyncKHR,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEventCreateFromEGLSync",
    "cuEventCreateFromEGLSync",
    Some("9.0"),
);

/// The C form of [`event_record_with_flags`](crate::driver::event_record_with_flags()).
pub static cuEventRecordWithFlags: Symbol<
    unsafe extern "C" fn(hEvent: CUevent, hStream: CUstream, flags: c_uint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuEventRecordWithFlags",
    "cuEventRecordWithFlags",
    Some("11.1"),
);

/// The C form of [`external_memory_get_mapped_buffer`](crate::driver::external_memory_get_mapped_buffer()).
pub static cuExternalMemoryGetMappedBuffer: Symbol<
    unsafe extern "C" fn(
        devPtr: *mut CUdeviceptr,
        extMem: CUexternalMemory,
        bufferDesc: *const CUDA_EXTERNAL_MEMORY_BUFFER_DESC,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuExternalMemoryGetMappedBuffer",
    "cuExternalMemoryGetMappedBuffer",
    Some("10.0"),
);

/// The C form of [`external_memory_get_mapped_mipmapped_array`](crate::driver::external_memory_get_mapped_mipmapped_array()).
pub static cuExternalMemoryGetMappedMipmappedArray: Symbol<
    unsafe extern "C" fn(
        mipmap: *mut CUmipmappedArray,
        extMem: CUexternalMemory,
        mipmapDesc: *const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuExternalMemoryGetMappedMipmappedArray",
    "cuExternalMemoryGetMappedMipmappedArray",
    Some("10.0"),
);

/// The C form of [`fabric_cpy_batch_async`](crate::driver::fabric_cpy_batch_async()).
pub static cuFabricCpyBatchAsync: Symbol<
    unsafe extern "C" fn(
        numOps: usize,
        opList: *mut CUDA_FABRIC_COPY_BATCH_OP,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuFabricCpyBatchAsync",
    "cuFabricCpyBatchAsync",
    Some("13.5"),
);

/// The C form of [`flush_gpu_direct_rdma_writes`](crate::driver::flush_gpu_direct_rdma_writes()).
pub static cuFlushGPUDirectRDMAWrites: Symbol<
    unsafe extern "C" fn(
        target: CUflushGPUDirectRDMAWritesTarget,
        scope: CUflushGPUDirectRDMAWritesScope,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuFlushGPUDirectRDMAWrites",
    "cuFlushGPUDirectRDMAWrites",
    Some("11.3"),
);

/// The C form of [`func_get_module`](crate::driver::func_get_module()).
pub static cuFuncGetModule: Symbol<
    unsafe extern "C" fn(hmod: *mut CUmodule, hfunc: CUfunction) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncGetModule", "cuFuncGetModule", Some("11.0"));

/// The C form of [`func_get_param_count`](crate::driver::func_get_param_count()).
pub static cuFuncGetParamCount: Symbol<
    unsafe extern "C" fn(func: CUfunction, paramCount: *mut usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncGetParamCount", "cuFuncGetParamCount", Some("13.2"));

/// The C form of [`func_is_loaded`](crate::driver::func_is_loaded()).
pub static cuFuncIsLoaded: Symbol<
    unsafe extern "C" fn(
        state: *mut CUfunctionLoadingState,
        function: CUfunction,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncIsLoaded", "cuFuncIsLoaded", Some("12.4"));

/// The C form of [`func_load`](crate::driver::func_load()).
pub static cuFuncLoad: Symbol<unsafe extern "C" fn(function: CUfunction) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuFuncLoad",
    "cuFuncLoad",
    Some("12.4"),
);

/// The C form of [`func_set_block_shape`](crate::driver::func_set_block_shape()).
pub static cuFuncSetBlockShape: Symbol<
    unsafe extern "C" fn(hfunc: CUfunction, x: c_int, y: c_int, z: c_int) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncSetBlockShape", "cuFuncSetBlockShape", Some("2.0"));

/// The C form of [`func_set_cache_config`](crate::driver::func_set_cache_config()).
pub static cuFuncSetCacheConfig: Symbol<
    unsafe extern "C" fn(hfunc: CUfunction, config: CUfunc_cache) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncSetCacheConfig", "cuFuncSetCacheConfig", Some("3.0"));

/// The C form of [`func_set_shared_mem_config`](crate::driver::func_set_shared_mem_config()).
pub static cuFuncSetSharedMemConfig: Symbol<
    unsafe extern "C" fn(hfunc: CUfunction, config: CUsharedconfig) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuFuncSetSharedMemConfig",
    "cuFuncSetSharedMemConfig",
    Some("4.2"),
);

/// The C form of [`func_set_shared_size`](crate::driver::func_set_shared_size()).
pub static cuFuncSetSharedSize: Symbol<
    unsafe extern "C" fn(hfunc: CUfunction, bytes: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncSetSharedSize", "cuFuncSetSharedSize", Some("2.0"));

/// The C form of [`gl_ctx_create`](crate::driver::gl_ctx_create()).
pub static cuGLCtxCreate: Symbol<
    unsafe extern "C" fn(
        pCtx: *mut CUcontext,
        Flags: c_uint,
        device: CUdevice,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGLCtxCreate", "cuGLCtxCreate_v2", Some("3.2"));

/// The C form of [`gl_get_devices`](crate::driver::gl_get_devices()).
pub static cuGLGetDevices: Symbol<
    unsafe extern "C" fn(
        pCudaDeviceCount: *mut c_uint,
        pCudaDevices: *mut CUdevice,
        cudaDeviceCount: c_uint,
        deviceList: CUGLDeviceList,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGLGetDevices", "cuGLGetDevices_v2", Some("6.5"));

/// The C form of [`gl_init`](crate::driver::gl_init()).
pub static cuGLInit: Symbol<unsafe extern "C" fn() -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuGLInit",
    "cuGLInit",
    Some("2.0"),
);

/// The C form of [`gl_map_buffer_object`](crate::driver::gl_map_buffer_object()).
pub static cuGLMapBufferObject: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        size: *mut usize,
        buffer: GLuint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGLMapBufferObject", "cuGLMapBufferObject_v2", Some("3.2"));

/// The C form of [`gl_map_buffer_object_async`](crate::driver::gl_map_buffer_object_async()).
pub static cuGLMapBufferObjectAsync: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        size: *mut usize,
        buffer: GLuint,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGLMapBufferObjectAsync",
    "cuGLMapBufferObjectAsync_v2",
    Some("3.2"),
);

/// The C form of [`gl_register_buffer_object`](crate::driver::gl_register_buffer_object()).
pub static cuGLRegisterBufferObject: Symbol<
    unsafe extern "C" fn(buffer: GLuint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGLRegisterBufferObject",
    "cuGLRegisterBufferObject",
    Some("2.0"),
);

/// The C form of [`gl_set_buffer_object_map_flags`](crate::driver::gl_set_buffer_object_map_flags()).
pub static cuGLSetBufferObjectMapFlags: Symbol<
    unsafe extern "C" fn(buffer: GLuint, Flags: c_uint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGLSetBufferObjectMapFlags",
    "cuGLSetBufferObjectMapFlags",
    Some("2.3"),
);

/// The C form of [`gl_unmap_buffer_object`](crate::driver::gl_unmap_buffer_object()).
pub static cuGLUnmapBufferObject: Symbol<
    unsafe extern "C" fn(buffer: GLuint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGLUnmapBufferObject", "cuGLUnmapBufferObject", Some("2.0"));

/// The C form of [`gl_unmap_buffer_object_async`](crate::driver::gl_unmap_buffer_object_async()).
pub static cuGLUnmapBufferObjectAsync: Symbol<
    unsafe extern "C" fn(buffer: GLuint, hStream: CUstream) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGLUnmapBufferObjectAsync",
    "cuGLUnmapBufferObjectAsync",
    Some("2.3"),
);

/// The C form of [`gl_unregister_buffer_object`](crate::driver::gl_unregister_buffer_object()).
pub static cuGLUnregisterBufferObject: Symbol<
    unsafe extern "C" fn(buffer: GLuint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGLUnregisterBufferObject",
    "cuGLUnregisterBufferObject",
    Some("2.0"),
);

/// The C form of [`get_error_name`](crate::driver::get_error_name()).
pub static cuGetErrorName: Symbol<
    unsafe extern "C" fn(error: CUresult, pStr: *mut *const c_char) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGetErrorName", "cuGetErrorName", Some("6.0"));

/// The C form of [`get_error_string`](crate::driver::get_error_string()).
pub static cuGetErrorString: Symbol<
    unsafe extern "C" fn(error: CUresult, pStr: *mut *const c_char) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGetErrorString", "cuGetErrorString", Some("6.0"));

/// The C form of [`get_export_table`](crate::driver::get_export_table()).
pub static cuGetExportTable: Symbol<
    unsafe extern "C" fn(
        ppExportTable: *mut *const c_void,
        pExportTableId: *const CUuuid,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGetExportTable", "cuGetExportTable", Some("3.0"));

/// The C form of [`get_proc_address`](crate::driver::get_proc_address()).
pub static cuGetProcAddress: Symbol<
    unsafe extern "C" fn(
        symbol: *const c_char,
        pfn: *mut *mut c_void,
        cudaVersion: c_int,
        flags: cuuint64_t,
        symbolStatus: *mut CUdriverProcAddressQueryResult,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGetProcAddress", "cuGetProcAddress_v2", Some("12.0"));

/// The C form of [`graph_add_batch_mem_op_node`](crate::driver::graph_add_batch_mem_op_node()).
pub static cuGraphAddBatchMemOpNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddBatchMemOpNode",
    "cuGraphAddBatchMemOpNode",
    Some("11.7"),
);

/// The C form of [`graph_add_child_graph_node`](crate::driver::graph_add_child_graph_node()).
pub static cuGraphAddChildGraphNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        childGraph: CUgraph,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddChildGraphNode",
    "cuGraphAddChildGraphNode",
    Some("10.0"),
);

/// The C form of [`graph_add_dependencies`](crate::driver::graph_add_dependencies()).
pub static cuGraphAddDependencies: Symbol<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        from: *const CUgraphNode,
        to: *const CUgraphNode,
        edgeData: *const CUgraphEdgeData,
        numDependencies: usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddDependencies",
    "cuGraphAddDependencies_v2",
    Some("12.3"),
);

/// The C form of [`graph_add_empty_node`](crate::driver::graph_add_empty_node()).
pub static cuGraphAddEmptyNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphAddEmptyNode", "cuGraphAddEmptyNode", Some("10.0"));

/// The C form of [`graph_add_event_record_node`](crate::driver::graph_add_event_record_node()).
pub static cuGraphAddEventRecordNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        event: CUevent,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddEventRecordNode",
    "cuGraphAddEventRecordNode",
    Some("11.1"),
);

/// The C form of [`graph_add_event_wait_node`](crate::driver::graph_add_event_wait_node()).
pub static cuGraphAddEventWaitNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        event: CUevent,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddEventWaitNode",
    "cuGraphAddEventWaitNode",
    Some("11.1"),
);

/// The C form of [`graph_add_external_semaphores_signal_node`](crate::driver::graph_add_external_semaphores_signal_node()).
pub static cuGraphAddExternalSemaphoresSignalNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddExternalSemaphoresSignalNode",
    "cuGraphAddExternalSemaphoresSignalNode",
    Some("11.2"),
);

/// The C form of [`graph_add_external_semaphores_wait_node`](crate::driver::graph_add_external_semaphores_wait_node()).
pub static cuGraphAddExternalSemaphoresWaitNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddExternalSemaphoresWaitNode",
    "cuGraphAddExternalSemaphoresWaitNode",
    Some("11.2"),
);

/// The C form of [`graph_add_host_node`](crate::driver::graph_add_host_node()).
pub static cuGraphAddHostNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphAddHostNode", "cuGraphAddHostNode", Some("10.0"));

/// The C form of [`graph_add_kernel_node`](crate::driver::graph_add_kernel_node()).
pub static cuGraphAddKernelNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddKernelNode",
    "cuGraphAddKernelNode_v2",
    Some("12.0"),
);

/// The C form of [`graph_add_mem_alloc_node`](crate::driver::graph_add_mem_alloc_node()).
pub static cuGraphAddMemAllocNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        nodeParams: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddMemAllocNode",
    "cuGraphAddMemAllocNode",
    Some("11.4"),
);

/// The C form of [`graph_add_mem_free_node`](crate::driver::graph_add_mem_free_node()).
pub static cuGraphAddMemFreeNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        dptr: CUdeviceptr,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphAddMemFreeNode",
    "cuGraphAddMemFreeNode",
    Some("11.4"),
);

/// The C form of [`graph_add_memcpy_node`](crate::driver::graph_add_memcpy_node()).
pub static cuGraphAddMemcpyNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        copyParams: *const CUDA_MEMCPY3D,
        ctx: CUcontext,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphAddMemcpyNode", "cuGraphAddMemcpyNode", Some("10.0"));

/// The C form of [`graph_add_memset_node`](crate::driver::graph_add_memset_node()).
pub static cuGraphAddMemsetNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        numDependencies: usize,
        memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
        ctx: CUcontext,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphAddMemsetNode", "cuGraphAddMemsetNode", Some("10.0"));

/// The C form of [`graph_add_node`](crate::driver::graph_add_node()).
pub static cuGraphAddNode: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData,
        numDependencies: usize,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphAddNode", "cuGraphAddNode_v2", Some("12.3"));

/// The C form of [`graph_add_node_v3`](crate::driver::graph_add_node_v3()).
pub static cuGraphAddNode_v3: Symbol<
    unsafe extern "C" fn(
        phGraphNode: *mut CUgraphNode,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData,
        numDependencies: usize,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphAddNode_v3", "cuGraphAddNode_v3", Some("13.4"));

/// The C form of [`graph_batch_mem_op_node_get_params`](crate::driver::graph_batch_mem_op_node_get_params()).
pub static cuGraphBatchMemOpNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams_out: *mut CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphBatchMemOpNodeGetParams",
    "cuGraphBatchMemOpNodeGetParams",
    Some("11.7"),
);

/// The C form of [`graph_batch_mem_op_node_set_params`](crate::driver::graph_batch_mem_op_node_set_params()).
pub static cuGraphBatchMemOpNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphBatchMemOpNodeSetParams",
    "cuGraphBatchMemOpNodeSetParams",
    Some("11.7"),
);

/// The C form of [`graph_child_graph_node_get_graph`](crate::driver::graph_child_graph_node_get_graph()).
pub static cuGraphChildGraphNodeGetGraph: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, phGraph: *mut CUgraph) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphChildGraphNodeGetGraph",
    "cuGraphChildGraphNodeGetGraph",
    Some("10.0"),
);

/// The C form of [`graph_clone`](crate::driver::graph_clone()).
pub static cuGraphClone: Symbol<
    unsafe extern "C" fn(phGraphClone: *mut CUgraph, originalGraph: CUgraph) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphClone", "cuGraphClone", Some("10.0"));

/// The C form of [`graph_conditional_handle_create`](crate::driver::graph_conditional_handle_create()).
pub static cuGraphConditionalHandleCreate: Symbol<
    unsafe extern "C" fn(
        pHandle_out: *mut CUgraphConditionalHandle,
        hGraph: CUgraph,
        ctx: CUcontext,
        defaultLaunchValue: c_uint,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphConditionalHandleCreate",
    "cuGraphConditionalHandleCreate",
    Some("12.3"),
);

/// The C form of [`graph_create`](crate::driver::graph_create()).
pub static cuGraphCreate: Symbol<
    unsafe extern "C" fn(phGraph: *mut CUgraph, flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphCreate", "cuGraphCreate", Some("10.0"));

/// The C form of [`graph_debug_dot_print`](crate::driver::graph_debug_dot_print()).
pub static cuGraphDebugDotPrint: Symbol<
    unsafe extern "C" fn(hGraph: CUgraph, path: *const c_char, flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphDebugDotPrint", "cuGraphDebugDotPrint", Some("11.3"));

/// The C form of [`graph_destroy_node`](crate::driver::graph_destroy_node()).
pub static cuGraphDestroyNode: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphDestroyNode", "cuGraphDestroyNode", Some("10.0"));

/// The C form of [`graph_event_record_node_get_event`](crate::driver::graph_event_record_node_get_event()).
pub static cuGraphEventRecordNodeGetEvent: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, event_out: *mut CUevent) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphEventRecordNodeGetEvent",
    "cuGraphEventRecordNodeGetEvent",
    Some("11.1"),
);

/// The C form of [`graph_event_record_node_set_event`](crate::driver::graph_event_record_node_set_event()).
pub static cuGraphEventRecordNodeSetEvent: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, event: CUevent) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphEventRecordNodeSetEvent",
    "cuGraphEventRecordNodeSetEvent",
    Some("11.1"),
);

/// The C form of [`graph_event_wait_node_get_event`](crate::driver::graph_event_wait_node_get_event()).
pub static cuGraphEventWaitNodeGetEvent: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, event_out: *mut CUevent) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphEventWaitNodeGetEvent",
    "cuGraphEventWaitNodeGetEvent",
    Some("11.1"),
);

/// The C form of [`graph_event_wait_node_set_event`](crate::driver::graph_event_wait_node_set_event()).
pub static cuGraphEventWaitNodeSetEvent: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, event: CUevent) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphEventWaitNodeSetEvent",
    "cuGraphEventWaitNodeSetEvent",
    Some("11.1"),
);

/// The C form of [`graph_exec_batch_mem_op_node_set_params`](crate::driver::graph_exec_batch_mem_op_node_set_params()).
pub static cuGraphExecBatchMemOpNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_BATCH_MEM_OP_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecBatchMemOpNodeSetParams",
    "cuGraphExecBatchMemOpNodeSetParams",
    Some("11.7"),
);

/// The C form of [`graph_exec_child_graph_node_set_params`](crate::driver::graph_exec_child_graph_node_set_params()).
pub static cuGraphExecChildGraphNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        childGraph: CUgraph,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecChildGraphNodeSetParams",
    "cuGraphExecChildGraphNodeSetParams",
    Some("11.1"),
);

/// The C form of [`graph_exec_event_record_node_set_event`](crate::driver::graph_exec_event_record_node_set_event()).
pub static cuGraphExecEventRecordNodeSetEvent: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        event: CUevent,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecEventRecordNodeSetEvent",
    "cuGraphExecEventRecordNodeSetEvent",
    Some("11.1"),
);

/// The C form of [`graph_exec_event_wait_node_set_event`](crate::driver::graph_exec_event_wait_node_set_event()).
pub static cuGraphExecEventWaitNodeSetEvent: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        event: CUevent,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecEventWaitNodeSetEvent",
    "cuGraphExecEventWaitNodeSetEvent",
    Some("11.1"),
);

/// The C form of [`graph_exec_external_semaphores_signal_node_set_params`](crate::driver::graph_exec_external_semaphores_signal_node_set_params()).
pub static cuGraphExecExternalSemaphoresSignalNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecExternalSemaphoresSignalNodeSetParams",
    "cuGraphExecExternalSemaphoresSignalNodeSetParams",
    Some("11.2"),
);

/// The C form of [`graph_exec_external_semaphores_wait_node_set_params`](crate::driver::graph_exec_external_semaphores_wait_node_set_params()).
pub static cuGraphExecExternalSemaphoresWaitNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecExternalSemaphoresWaitNodeSetParams",
    "cuGraphExecExternalSemaphoresWaitNodeSetParams",
    Some("11.2"),
);

/// The C form of [`graph_exec_get_flags`](crate::driver::graph_exec_get_flags()).
pub static cuGraphExecGetFlags: Symbol<
    unsafe extern "C" fn(hGraphExec: CUgraphExec, flags: *mut cuuint64_t) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphExecGetFlags", "cuGraphExecGetFlags", Some("12.0"));

/// The C form of [`graph_exec_get_id`](crate::driver::graph_exec_get_id()).
pub static cuGraphExecGetId: Symbol<
    unsafe extern "C" fn(hGraphExec: CUgraphExec, graphId: *mut c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphExecGetId", "cuGraphExecGetId", Some("13.1"));

/// The C form of [`graph_exec_host_node_set_params`](crate::driver::graph_exec_host_node_set_params()).
pub static cuGraphExecHostNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecHostNodeSetParams",
    "cuGraphExecHostNodeSetParams",
    Some("10.2"),
);

/// The C form of [`graph_exec_kernel_node_set_params`](crate::driver::graph_exec_kernel_node_set_params()).
pub static cuGraphExecKernelNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecKernelNodeSetParams",
    "cuGraphExecKernelNodeSetParams_v2",
    Some("12.0"),
);

/// The C form of [`graph_exec_memcpy_node_set_params`](crate::driver::graph_exec_memcpy_node_set_params()).
pub static cuGraphExecMemcpyNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        copyParams: *const CUDA_MEMCPY3D,
        ctx: CUcontext,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecMemcpyNodeSetParams",
    "cuGraphExecMemcpyNodeSetParams",
    Some("10.2"),
);

/// The C form of [`graph_exec_memset_node_set_params`](crate::driver::graph_exec_memset_node_set_params()).
pub static cuGraphExecMemsetNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        memsetParams: *const CUDA_MEMSET_NODE_PARAMS,
        ctx: CUcontext,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecMemsetNodeSetParams",
    "cuGraphExecMemsetNodeSetParams",
    Some("10.2"),
);

/// The C form of [`graph_exec_node_set_params`](crate::driver::graph_exec_node_set_params()).
pub static cuGraphExecNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExecNodeSetParams",
    "cuGraphExecNodeSetParams",
    Some("12.2"),
);

/// The C form of [`graph_external_semaphores_signal_node_get_params`](crate::driver::graph_external_semaphores_signal_node_get_params()).
pub static cuGraphExternalSemaphoresSignalNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        params_out: *mut CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExternalSemaphoresSignalNodeGetParams",
    "cuGraphExternalSemaphoresSignalNodeGetParams",
    Some("11.2"),
);

/// The C form of [`graph_external_semaphores_signal_node_set_params`](crate::driver::graph_external_semaphores_signal_node_set_params()).
pub static cuGraphExternalSemaphoresSignalNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExternalSemaphoresSignalNodeSetParams",
    "cuGraphExternalSemaphoresSignalNodeSetParams",
    Some("11.2"),
);

/// The C form of [`graph_external_semaphores_wait_node_get_params`](crate::driver::graph_external_semaphores_wait_node_get_params()).
pub static cuGraphExternalSemaphoresWaitNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        params_out: *mut CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExternalSemaphoresWaitNodeGetParams",
    "cuGraphExternalSemaphoresWaitNodeGetParams",
    Some("11.2"),
);

/// The C form of [`graph_external_semaphores_wait_node_set_params`](crate::driver::graph_external_semaphores_wait_node_set_params()).
pub static cuGraphExternalSemaphoresWaitNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_EXT_SEM_WAIT_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphExternalSemaphoresWaitNodeSetParams",
    "cuGraphExternalSemaphoresWaitNodeSetParams",
    Some("11.2"),
);

/// The C form of [`graph_get_edges`](crate::driver::graph_get_edges()).
pub static cuGraphGetEdges: Symbol<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        from: *mut CUgraphNode,
        to: *mut CUgraphNode,
        edgeData: *mut CUgraphEdgeData,
        numEdges: *mut usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphGetEdges", "cuGraphGetEdges_v2", Some("12.3"));

/// The C form of [`graph_get_id`](crate::driver::graph_get_id()).
pub static cuGraphGetId: Symbol<
    unsafe extern "C" fn(hGraph: CUgraph, graphId: *mut c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphGetId", "cuGraphGetId", Some("13.1"));

/// The C form of [`graph_get_nodes`](crate::driver::graph_get_nodes()).
pub static cuGraphGetNodes: Symbol<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        nodes: *mut CUgraphNode,
        numNodes: *mut usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphGetNodes", "cuGraphGetNodes", Some("10.0"));

/// The C form of [`graph_get_root_nodes`](crate::driver::graph_get_root_nodes()).
pub static cuGraphGetRootNodes: Symbol<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        rootNodes: *mut CUgraphNode,
        numRootNodes: *mut usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphGetRootNodes", "cuGraphGetRootNodes", Some("10.0"));

/// The C form of [`graph_host_node_get_params`](crate::driver::graph_host_node_get_params()).
pub static cuGraphHostNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUDA_HOST_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphHostNodeGetParams",
    "cuGraphHostNodeGetParams",
    Some("10.0"),
);

/// The C form of [`graph_host_node_set_params`](crate::driver::graph_host_node_set_params()).
pub static cuGraphHostNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_HOST_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphHostNodeSetParams",
    "cuGraphHostNodeSetParams",
    Some("10.0"),
);

/// The C form of [`graph_instantiate_with_params`](crate::driver::graph_instantiate_with_params()).
pub static cuGraphInstantiateWithParams: Symbol<
    unsafe extern "C" fn(
        phGraphExec: *mut CUgraphExec,
        hGraph: CUgraph,
        instantiateParams: *mut CUDA_GRAPH_INSTANTIATE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphInstantiateWithParams",
    "cuGraphInstantiateWithParams",
    Some("12.0"),
);

/// The C form of [`graph_kernel_node_copy_attributes`](crate::driver::graph_kernel_node_copy_attributes()).
pub static cuGraphKernelNodeCopyAttributes: Symbol<
    unsafe extern "C" fn(dst: CUgraphNode, src: CUgraphNode) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphKernelNodeCopyAttributes",
    "cuGraphKernelNodeCopyAttributes",
    Some("11.0"),
);

/// The C form of [`graph_kernel_node_get_attribute`](crate::driver::graph_kernel_node_get_attribute()).
pub static cuGraphKernelNodeGetAttribute: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        attr: CUkernelNodeAttrID,
        value_out: *mut CUkernelNodeAttrValue,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphKernelNodeGetAttribute",
    "cuGraphKernelNodeGetAttribute",
    Some("11.0"),
);

/// The C form of [`graph_kernel_node_get_params`](crate::driver::graph_kernel_node_get_params()).
pub static cuGraphKernelNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphKernelNodeGetParams",
    "cuGraphKernelNodeGetParams_v2",
    Some("12.0"),
);

/// The C form of [`graph_kernel_node_set_attribute`](crate::driver::graph_kernel_node_set_attribute()).
pub static cuGraphKernelNodeSetAttribute: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        attr: CUkernelNodeAttrID,
        value: *const CUkernelNodeAttrValue,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphKernelNodeSetAttribute",
    "cuGraphKernelNodeSetAttribute",
    Some("11.0"),
);

/// The C form of [`graph_kernel_node_set_params`](crate::driver::graph_kernel_node_set_params()).
pub static cuGraphKernelNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_KERNEL_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphKernelNodeSetParams",
    "cuGraphKernelNodeSetParams_v2",
    Some("12.0"),
);

/// The C form of [`graph_mem_alloc_node_get_params`](crate::driver::graph_mem_alloc_node_get_params()).
pub static cuGraphMemAllocNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        params_out: *mut CUDA_MEM_ALLOC_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphMemAllocNodeGetParams",
    "cuGraphMemAllocNodeGetParams",
    Some("11.4"),
);

/// The C form of [`graph_mem_free_node_get_params`](crate::driver::graph_mem_free_node_get_params()).
pub static cuGraphMemFreeNodeGetParams: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, dptr_out: *mut CUdeviceptr) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphMemFreeNodeGetParams",
    "cuGraphMemFreeNodeGetParams",
    Some("11.4"),
);

/// The C form of [`graph_memcpy_node_get_params`](crate::driver::graph_memcpy_node_get_params()).
pub static cuGraphMemcpyNodeGetParams: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, nodeParams: *mut CUDA_MEMCPY3D) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphMemcpyNodeGetParams",
    "cuGraphMemcpyNodeGetParams",
    Some("10.0"),
);

/// The C form of [`graph_memcpy_node_set_params`](crate::driver::graph_memcpy_node_set_params()).
pub static cuGraphMemcpyNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_MEMCPY3D,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphMemcpyNodeSetParams",
    "cuGraphMemcpyNodeSetParams",
    Some("10.0"),
);

/// The C form of [`graph_memset_node_get_params`](crate::driver::graph_memset_node_get_params()).
pub static cuGraphMemsetNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUDA_MEMSET_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphMemsetNodeGetParams",
    "cuGraphMemsetNodeGetParams",
    Some("10.0"),
);

/// The C form of [`graph_memset_node_set_params`](crate::driver::graph_memset_node_set_params()).
pub static cuGraphMemsetNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *const CUDA_MEMSET_NODE_PARAMS,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphMemsetNodeSetParams",
    "cuGraphMemsetNodeSetParams",
    Some("10.0"),
);

/// The C form of [`graph_node_find_in_clone`](crate::driver::graph_node_find_in_clone()).
pub static cuGraphNodeFindInClone: Symbol<
    unsafe extern "C" fn(
        phNode: *mut CUgraphNode,
        hOriginalNode: CUgraphNode,
        hClonedGraph: CUgraph,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeFindInClone",
    "cuGraphNodeFindInClone",
    Some("10.0"),
);

/// The C form of [`graph_node_get_containing_graph`](crate::driver::graph_node_get_containing_graph()).
pub static cuGraphNodeGetContainingGraph: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, phGraph: *mut CUgraph) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeGetContainingGraph",
    "cuGraphNodeGetContainingGraph",
    Some("13.1"),
);

/// The C form of [`graph_node_get_dependencies`](crate::driver::graph_node_get_dependencies()).
pub static cuGraphNodeGetDependencies: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        dependencies: *mut CUgraphNode,
        edgeData: *mut CUgraphEdgeData,
        numDependencies: *mut usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeGetDependencies",
    "cuGraphNodeGetDependencies_v2",
    Some("12.3"),
);

/// The C form of [`graph_node_get_dependent_nodes`](crate::driver::graph_node_get_dependent_nodes()).
pub static cuGraphNodeGetDependentNodes: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        dependentNodes: *mut CUgraphNode,
        edgeData: *mut CUgraphEdgeData,
        numDependentNodes: *mut usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeGetDependentNodes",
    "cuGraphNodeGetDependentNodes_v2",
    Some("12.3"),
);

/// The C form of [`graph_node_get_enabled`](crate::driver::graph_node_get_enabled()).
pub static cuGraphNodeGetEnabled: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        isEnabled: *mut c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeGetEnabled",
    "cuGraphNodeGetEnabled",
    Some("11.6"),
);

/// The C form of [`graph_node_get_local_id`](crate::driver::graph_node_get_local_id()).
pub static cuGraphNodeGetLocalId: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, nodeId: *mut c_uint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeGetLocalId",
    "cuGraphNodeGetLocalId",
    Some("13.1"),
);

/// The C form of [`graph_node_get_params`](crate::driver::graph_node_get_params()).
pub static cuGraphNodeGetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphNodeGetParams", "cuGraphNodeGetParams", Some("13.2"));

/// The C form of [`graph_node_get_tools_id`](crate::driver::graph_node_get_tools_id()).
pub static cuGraphNodeGetToolsId: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, toolsNodeId: *mut c_ulonglong) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeGetToolsId",
    "cuGraphNodeGetToolsId",
    Some("13.1"),
);

/// The C form of [`graph_node_get_type`](crate::driver::graph_node_get_type()).
pub static cuGraphNodeGetType: Symbol<
    unsafe extern "C" fn(hNode: CUgraphNode, type_: *mut CUgraphNodeType) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphNodeGetType", "cuGraphNodeGetType", Some("10.0"));

/// The C form of [`graph_node_set_enabled`](crate::driver::graph_node_set_enabled()).
pub static cuGraphNodeSetEnabled: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hNode: CUgraphNode,
        isEnabled: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeSetEnabled",
    "cuGraphNodeSetEnabled",
    Some("11.6"),
);

/// The C form of [`graph_node_set_params`](crate::driver::graph_node_set_params()).
pub static cuGraphNodeSetParams: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphNodeSetParams", "cuGraphNodeSetParams", Some("12.2"));

/// The C form of [`graph_node_set_params_v2`](crate::driver::graph_node_set_params_v2()).
pub static cuGraphNodeSetParams_v2: Symbol<
    unsafe extern "C" fn(
        hNode: CUgraphNode,
        nodeParams: *mut CUgraphNodeParams,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphNodeSetParams_v2",
    "cuGraphNodeSetParams_v2",
    Some("13.4"),
);

/// The C form of [`graph_release_user_object`](crate::driver::graph_release_user_object()).
pub static cuGraphReleaseUserObject: Symbol<
    unsafe extern "C" fn(graph: CUgraph, object: CUuserObject, count: c_uint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphReleaseUserObject",
    "cuGraphReleaseUserObject",
    Some("11.3"),
);

/// The C form of [`graph_remove_dependencies`](crate::driver::graph_remove_dependencies()).
pub static cuGraphRemoveDependencies: Symbol<
    unsafe extern "C" fn(
        hGraph: CUgraph,
        from: *const CUgraphNode,
        to: *const CUgraphNode,
        edgeData: *const CUgraphEdgeData,
        numDependencies: usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphRemoveDependencies",
    "cuGraphRemoveDependencies_v2",
    Some("12.3"),
);

/// The C form of [`graph_retain_user_object`](crate::driver::graph_retain_user_object()).
pub static cuGraphRetainUserObject: Symbol<
    unsafe extern "C" fn(
        graph: CUgraph,
        object: CUuserObject,
        count: c_uint,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphRetainUserObject",
    "cuGraphRetainUserObject",
    Some("11.3"),
);

/// The C form of [`graph_upload`](crate::driver::graph_upload()).
pub static cuGraphUpload: Symbol<
    unsafe extern "C" fn(hGraphExec: CUgraphExec, hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphUpload", "cuGraphUpload", Some("11.1"));

/// The C form of [`graphics_egl_register_image`](crate::driver::graphics_egl_register_image()).
pub static cuGraphicsEGLRegisterImage: Symbol<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        image: EGLImageKHR,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsEGLRegisterImage",
    "cuGraphicsEGLRegisterImage",
    Some("7.0"),
);

/// The C form of [`graphics_gl_register_buffer`](crate::driver::graphics_gl_register_buffer()).
pub static cuGraphicsGLRegisterBuffer: Symbol<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        buffer: GLuint,
        Flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsGLRegisterBuffer",
    "cuGraphicsGLRegisterBuffer",
    Some("3.0"),
);

/// The C form of [`graphics_gl_register_image`](crate::driver::graphics_gl_register_image()).
pub static cuGraphicsGLRegisterImage: Symbol<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        image: GLuint,
        target: GLenum,
        Flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsGLRegisterImage",
    "cuGraphicsGLRegisterImage",
    Some("3.0"),
);

/// The C form of [`graphics_map_resources`](crate::driver::graphics_map_resources()).
pub static cuGraphicsMapResources: Symbol<
    unsafe extern "C" fn(
        count: c_uint,
        resources: *mut CUgraphicsResource,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsMapResources",
    "cuGraphicsMapResources",
    Some("3.0"),
);

/// The C form of [`graphics_resource_get_mapped_egl_frame`](crate::driver::graphics_resource_get_mapped_egl_frame()).
pub static cuGraphicsResourceGetMappedEglFrame: Symbol<
    unsafe extern "C" fn(
        eglFrame: *mut CUeglFrame,
        resource: CUgraphicsResource,
        index: c_uint,
        mipLevel: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsResourceGetMappedEglFrame",
    "cuGraphicsResourceGetMappedEglFrame",
    Some("7.0"),
);

/// The C form of [`graphics_resource_get_mapped_mipmapped_array`](crate::driver::graphics_resource_get_mapped_mipmapped_array()).
pub static cuGraphicsResourceGetMappedMipmappedArray: Symbol<
    unsafe extern "C" fn(
        pMipmappedArray: *mut CUmipmappedArray,
        resource: CUgraphicsResource,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsResourceGetMappedMipmappedArray",
    "cuGraphicsResourceGetMappedMipmappedArray",
    Some("5.0"),
);

/// The C form of [`graphics_resource_get_mapped_pointer`](crate::driver::graphics_resource_get_mapped_pointer()).
pub static cuGraphicsResourceGetMappedPointer: Symbol<
    unsafe extern "C" fn(
        pDevPtr: *mut CUdeviceptr,
        pSize: *mut usize,
        resource: CUgraphicsResource,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsResourceGetMappedPointer",
    "cuGraphicsResourceGetMappedPointer_v2",
    Some("3.2"),
);

/// The C form of [`graphics_resource_set_map_flags`](crate::driver::graphics_resource_set_map_flags()).
pub static cuGraphicsResourceSetMapFlags: Symbol<
    unsafe extern "C" fn(resource: CUgraphicsResource, flags: c_uint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsResourceSetMapFlags",
    "cuGraphicsResourceSetMapFlags_v2",
    Some("6.5"),
);

/// The C form of [`graphics_sub_resource_get_mapped_array`](crate::driver::graphics_sub_resource_get_mapped_array()).
pub static cuGraphicsSubResourceGetMappedArray: Symbol<
    unsafe extern "C" fn(
        pArray: *mut CUarray,
        resource: CUgraphicsResource,
        arrayIndex: c_uint,
        mipLevel: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsSubResourceGetMappedArray",
    "cuGraphicsSubResourceGetMappedArray",
    Some("3.0"),
);

/// The C form of [`graphics_unmap_resources`](crate::driver::graphics_unmap_resources()).
pub static cuGraphicsUnmapResources: Symbol<
    unsafe extern "C" fn(
        count: c_uint,
        resources: *mut CUgraphicsResource,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsUnmapResources",
    "cuGraphicsUnmapResources",
    Some("3.0"),
);

/// The C form of [`graphics_unregister_resource`](crate::driver::graphics_unregister_resource()).
pub static cuGraphicsUnregisterResource: Symbol<
    unsafe extern "C" fn(resource: CUgraphicsResource) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsUnregisterResource",
    "cuGraphicsUnregisterResource",
    Some("3.0"),
);

/// The C form of [`graphics_vdpau_register_output_surface`](crate::driver::graphics_vdpau_register_output_surface()).
pub static cuGraphicsVDPAURegisterOutputSurface: Symbol<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        vdpSurface: VdpOutputSurface,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsVDPAURegisterOutputSurface",
    "cuGraphicsVDPAURegisterOutputSurface",
    Some("3.1"),
);

/// The C form of [`graphics_vdpau_register_video_surface`](crate::driver::graphics_vdpau_register_video_surface()).
pub static cuGraphicsVDPAURegisterVideoSurface: Symbol<
    unsafe extern "C" fn(
        pCudaResource: *mut CUgraphicsResource,
        vdpSurface: VdpVideoSurface,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphicsVDPAURegisterVideoSurface",
    "cuGraphicsVDPAURegisterVideoSurface",
    Some("3.1"),
);

/// The C form of [`green_ctx_create`](crate::driver::green_ctx_create()).
pub static cuGreenCtxCreate: Symbol<
    unsafe extern "C" fn(
        phCtx: *mut CUgreenCtx,
        desc: CUdevResourceDesc,
        dev: CUdevice,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGreenCtxCreate", "cuGreenCtxCreate", Some("12.4"));

/// The C form of [`green_ctx_destroy`](crate::driver::green_ctx_destroy()).
pub static cuGreenCtxDestroy: Symbol<
    unsafe extern "C" fn(hCtx: CUgreenCtx) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGreenCtxDestroy", "cuGreenCtxDestroy", Some("12.4"));

/// The C form of [`green_ctx_get_dev_resource`](crate::driver::green_ctx_get_dev_resource()).
pub static cuGreenCtxGetDevResource: Symbol<
    unsafe extern "C" fn(
        hCtx: CUgreenCtx,
        resource: *mut CUdevResource,
        type_: CUdevResourceType,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGreenCtxGetDevResource",
    "cuGreenCtxGetDevResource",
    Some("12.4"),
);

/// The C form of [`green_ctx_get_id`](crate::driver::green_ctx_get_id()).
pub static cuGreenCtxGetId: Symbol<
    unsafe extern "C" fn(greenCtx: CUgreenCtx, greenCtxId: *mut c_ulonglong) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGreenCtxGetId", "cuGreenCtxGetId", Some("13.0"));

/// The C form of [`green_ctx_record_event`](crate::driver::green_ctx_record_event()).
pub static cuGreenCtxRecordEvent: Symbol<
    unsafe extern "C" fn(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGreenCtxRecordEvent",
    "cuGreenCtxRecordEvent",
    Some("12.4"),
);

/// The C form of [`green_ctx_stream_create`](crate::driver::green_ctx_stream_create()).
pub static cuGreenCtxStreamCreate: Symbol<
    unsafe extern "C" fn(
        phStream: *mut CUstream,
        greenCtx: CUgreenCtx,
        flags: c_uint,
        priority: c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGreenCtxStreamCreate",
    "cuGreenCtxStreamCreate",
    Some("12.5"),
);

/// The C form of [`green_ctx_wait_event`](crate::driver::green_ctx_wait_event()).
pub static cuGreenCtxWaitEvent: Symbol<
    unsafe extern "C" fn(hCtx: CUgreenCtx, hEvent: CUevent) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGreenCtxWaitEvent", "cuGreenCtxWaitEvent", Some("12.4"));

/// The C form of [`import_external_memory`](crate::driver::import_external_memory()).
pub static cuImportExternalMemory: Symbol<
    unsafe extern "C" fn(
        extMem_out: *mut CUexternalMemory,
        memHandleDesc: *const CUDA_EXTERNAL_MEMORY_HANDLE_DESC,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuImportExternalMemory",
    "cuImportExternalMemory",
    Some("10.0"),
);

/// The C form of [`import_external_semaphore`](crate::driver::import_external_semaphore()).
pub static cuImportExternalSemaphore: Symbol<
    unsafe extern "C" fn(
        extSem_out: *mut CUexternalSemaphore,
        semHandleDesc: *const CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuImportExternalSemaphore",
    "cuImportExternalSemaphore",
    Some("10.0"),
);

/// The C form of [`ipc_close_mem_handle`](crate::driver::ipc_close_mem_handle()).
pub static cuIpcCloseMemHandle: Symbol<
    unsafe extern "C" fn(dptr: CUdeviceptr) -> CUresult,
> = Symbol::new(&LIBRARY, "cuIpcCloseMemHandle", "cuIpcCloseMemHandle", Some("4.1"));

/// The C form of [`ipc_get_event_handle`](crate::driver::ipc_get_event_handle()).
pub static cuIpcGetEventHandle: Symbol<
    unsafe extern "C" fn(pHandle: *mut CUipcEventHandle, event: CUevent) -> CUresult,
> = Symbol::new(&LIBRARY, "cuIpcGetEventHandle", "cuIpcGetEventHandle", Some("4.1"));

/// The C form of [`ipc_get_mem_handle`](crate::driver::ipc_get_mem_handle()).
pub static cuIpcGetMemHandle: Symbol<
    unsafe extern "C" fn(pHandle: *mut CUipcMemHandle, dptr: CUdeviceptr) -> CUresult,
> = Symbol::new(&LIBRARY, "cuIpcGetMemHandle", "cuIpcGetMemHandle", Some("4.1"));

/// The C form of [`ipc_open_event_handle`](crate::driver::ipc_open_event_handle()).
pub static cuIpcOpenEventHandle: Symbol<
    unsafe extern "C" fn(phEvent: *mut CUevent, handle: CUipcEventHandle) -> CUresult,
> = Symbol::new(&LIBRARY, "cuIpcOpenEventHandle", "cuIpcOpenEventHandle", Some("4.1"));

/// The C form of [`ipc_open_mem_handle`](crate::driver::ipc_open_mem_handle()).
pub static cuIpcOpenMemHandle: Symbol<
    unsafe extern "C" fn(
        pdptr: *mut CUdeviceptr,
        handle: CUipcMemHandle,
        Flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuIpcOpenMemHandle", "cuIpcOpenMemHandle_v2", Some("11.0"));

/// The C form of [`kernel_get_attribute`](crate::driver::kernel_get_attribute()).
pub static cuKernelGetAttribute: Symbol<
    unsafe extern "C" fn(
        pi: *mut c_int,
        attrib: CUfunction_attribute,
        kernel: CUkernel,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuKernelGetAttribute", "cuKernelGetAttribute", Some("12.0"));

/// The C form of [`kernel_get_function`](crate::driver::kernel_get_function()).
pub static cuKernelGetFunction: Symbol<
    unsafe extern "C" fn(pFunc: *mut CUfunction, kernel: CUkernel) -> CUresult,
> = Symbol::new(&LIBRARY, "cuKernelGetFunction", "cuKernelGetFunction", Some("12.0"));

/// The C form of [`kernel_get_library`](crate::driver::kernel_get_library()).
pub static cuKernelGetLibrary: Symbol<
    unsafe extern "C" fn(pLib: *mut CUlibrary, kernel: CUkernel) -> CUresult,
> = Symbol::new(&LIBRARY, "cuKernelGetLibrary", "cuKernelGetLibrary", Some("12.5"));

/// The C form of [`kernel_get_name`](crate::driver::kernel_get_name()).
pub static cuKernelGetName: Symbol<
    unsafe extern "C" fn(name: *mut *const c_char, hfunc: CUkernel) -> CUresult,
> = Symbol::new(&LIBRARY, "cuKernelGetName", "cuKernelGetName", Some("12.3"));

/// The C form of [`kernel_get_param_count`](crate::driver::kernel_get_param_count()).
pub static cuKernelGetParamCount: Symbol<
    unsafe extern "C" fn(kernel: CUkernel, paramCount: *mut usize) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuKernelGetParamCount",
    "cuKernelGetParamCount",
    Some("13.2"),
);

/// The C form of [`kernel_get_param_info`](crate::driver::kernel_get_param_info()).
pub static cuKernelGetParamInfo: Symbol<
    unsafe extern "C" fn(
        kernel: CUkernel,
        paramIndex: usize,
        paramOffset: *mut usize,
        paramSize: *mut usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuKernelGetParamInfo", "cuKernelGetParamInfo", Some("12.4"));

/// The C form of [`kernel_set_attribute`](crate::driver::kernel_set_attribute()).
pub static cuKernelSetAttribute: Symbol<
    unsafe extern "C" fn(
        attrib: CUfunction_attribute,
        val: c_int,
        kernel: CUkernel,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuKernelSetAttribute", "cuKernelSetAttribute", Some("12.0"));

/// The C form of [`kernel_set_cache_config`](crate::driver::kernel_set_cache_config()).
pub static cuKernelSetCacheConfig: Symbol<
    unsafe extern "C" fn(
        kernel: CUkernel,
        config: CUfunc_cache,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuKernelSetCacheConfig",
    "cuKernelSetCacheConfig",
    Some("12.0"),
);

/// The C form of [`launch`](crate::driver::launch()).
pub static cuLaunch: Symbol<unsafe extern "C" fn(f: CUfunction) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuLaunch",
    "cuLaunch",
    Some("2.0"),
);

/// The C form of [`launch_cooperative_kernel`](crate::driver::launch_cooperative_kernel()).
pub static cuLaunchCooperativeKernel: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cuLaunchCooperativeKernel",
    "cuLaunchCooperativeKernel",
    Some("9.0"),
);

/// The C form of [`launch_cooperative_kernel_multi_device`](crate::driver::launch_cooperative_kernel_multi_device()).
pub static cuLaunchCooperativeKernelMultiDevice: Symbol<
    unsafe extern "C" fn(
        launchParamsList: *mut CUDA_LAUNCH_PARAMS,
        numDevices: c_uint,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLaunchCooperativeKernelMultiDevice",
    "cuLaunchCooperativeKernelMultiDevice",
    Some("9.0"),
);

/// The C form of [`launch_grid`](crate::driver::launch_grid()).
pub static cuLaunchGrid: Symbol<
    unsafe extern "C" fn(
        f: CUfunction,
        grid_width: c_int,
        grid_height: c_int,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLaunchGrid", "cuLaunchGrid", Some("2.0"));

/// The C form of [`launch_grid_async`](crate::driver::launch_grid_async()).
pub static cuLaunchGridAsync: Symbol<
    unsafe extern "C" fn(
        f: CUfunction,
        grid_width: c_int,
        grid_height: c_int,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLaunchGridAsync", "cuLaunchGridAsync", Some("2.0"));

/// The C form of [`launch_host_func`](crate::driver::launch_host_func()).
pub static cuLaunchHostFunc: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        fn_: CUhostFn,
        userData: *mut c_void,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLaunchHostFunc", "cuLaunchHostFunc", Some("10.0"));

/// The C form of [`launch_host_func_v2`](crate::driver::launch_host_func_v2()).
pub static cuLaunchHostFunc_v2: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        fn_: CUhostFn,
        userData: *mut c_void,
        syncMode: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLaunchHostFunc_v2", "cuLaunchHostFunc_v2", Some("13.2"));

/// The C form of [`library_enumerate_kernels`](crate::driver::library_enumerate_kernels()).
pub static cuLibraryEnumerateKernels: Symbol<
    unsafe extern "C" fn(
        kernels: *mut CUkernel,
        numKernels: c_uint,
        lib: CUlibrary,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLibraryEnumerateKernels",
    "cuLibraryEnumerateKernels",
    Some("12.4"),
);

/// The C form of [`library_get_global`](crate::driver::library_get_global()).
pub static cuLibraryGetGlobal: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytes: *mut usize,
        library: CUlibrary,
        name: *const c_char,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLibraryGetGlobal", "cuLibraryGetGlobal", Some("12.0"));

/// The C form of [`library_get_kernel`](crate::driver::library_get_kernel()).
pub static cuLibraryGetKernel: Symbol<
    unsafe extern "C" fn(
        pKernel: *mut CUkernel,
        library: CUlibrary,
        name: *const c_char,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLibraryGetKernel", "cuLibraryGetKernel", Some("12.0"));

/// The C form of [`library_get_kernel_count`](crate::driver::library_get_kernel_count()).
pub static cuLibraryGetKernelCount: Symbol<
    unsafe extern "C" fn(count: *mut c_uint, lib: CUlibrary) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLibraryGetKernelCount",
    "cuLibraryGetKernelCount",
    Some("12.4"),
);

/// The C form of [`library_get_managed`](crate::driver::library_get_managed()).
pub static cuLibraryGetManaged: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytes: *mut usize,
        library: CUlibrary,
        name: *const c_char,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLibraryGetManaged", "cuLibraryGetManaged", Some("12.0"));

/// The C form of [`library_get_module`](crate::driver::library_get_module()).
pub static cuLibraryGetModule: Symbol<
    unsafe extern "C" fn(pMod: *mut CUmodule, library: CUlibrary) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLibraryGetModule", "cuLibraryGetModule", Some("12.0"));

/// The C form of [`library_get_unified_function`](crate::driver::library_get_unified_function()).
pub static cuLibraryGetUnifiedFunction: Symbol<
    unsafe extern "C" fn(
        fptr: *mut *mut c_void,
        library: CUlibrary,
        symbol: *const c_char,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLibraryGetUnifiedFunction",
    "cuLibraryGetUnifiedFunction",
    Some("12.0"),
);

/// The C form of [`library_load_data`](crate::driver::library_load_data()).
pub static cuLibraryLoadData: Symbol<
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
> = Symbol::new(&LIBRARY, "cuLibraryLoadData", "cuLibraryLoadData", Some("12.0"));

/// The C form of [`library_load_from_file`](crate::driver::library_load_from_file()).
pub static cuLibraryLoadFromFile: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cuLibraryLoadFromFile",
    "cuLibraryLoadFromFile",
    Some("12.0"),
);

/// The C form of [`link_add_data`](crate::driver::link_add_data()).
pub static cuLinkAddData: Symbol<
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
> = Symbol::new(&LIBRARY, "cuLinkAddData", "cuLinkAddData_v2", Some("6.5"));

/// The C form of [`link_add_file`](crate::driver::link_add_file()).
pub static cuLinkAddFile: Symbol<
    unsafe extern "C" fn(
        state: CUlinkState,
        type_: CUjitInputType,
        path: *const c_char,
        numOptions: c_uint,
        options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLinkAddFile", "cuLinkAddFile_v2", Some("6.5"));

/// The C form of [`link_complete`](crate::driver::link_complete()).
pub static cuLinkComplete: Symbol<
    unsafe extern "C" fn(
        state: CUlinkState,
        cubinOut: *mut *mut c_void,
        sizeOut: *mut usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLinkComplete", "cuLinkComplete", Some("5.5"));

/// The C form of [`link_create`](crate::driver::link_create()).
pub static cuLinkCreate: Symbol<
    unsafe extern "C" fn(
        numOptions: c_uint,
        options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
        stateOut: *mut CUlinkState,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLinkCreate", "cuLinkCreate_v2", Some("6.5"));

/// The C form of [`link_destroy`](crate::driver::link_destroy()).
pub static cuLinkDestroy: Symbol<unsafe extern "C" fn(state: CUlinkState) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuLinkDestroy",
    "cuLinkDestroy",
    Some("5.5"),
);

/// The C form of [`logical_endpoint_add_device`](crate::driver::logical_endpoint_add_device()).
pub static cuLogicalEndpointAddDevice: Symbol<
    unsafe extern "C" fn(leId: CUlogicalEndpointId, dev: CUdevice) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointAddDevice",
    "cuLogicalEndpointAddDevice",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_bind_addr`](crate::driver::logical_endpoint_bind_addr()).
pub static cuLogicalEndpointBindAddr: Symbol<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        dev: CUdevice,
        offset: cuuint64_t,
        ptr: *mut c_void,
        size: cuuint64_t,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointBindAddr",
    "cuLogicalEndpointBindAddr",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_bind_mem`](crate::driver::logical_endpoint_bind_mem()).
pub static cuLogicalEndpointBindMem: Symbol<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        dev: CUdevice,
        offset: cuuint64_t,
        memHandle: CUmemGenericAllocationHandle,
        memOffset: cuuint64_t,
        size: cuuint64_t,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointBindMem",
    "cuLogicalEndpointBindMem",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_create`](crate::driver::logical_endpoint_create()).
pub static cuLogicalEndpointCreate: Symbol<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        prop: *const CUlogicalEndpointProp,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointCreate",
    "cuLogicalEndpointCreate",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_destroy`](crate::driver::logical_endpoint_destroy()).
pub static cuLogicalEndpointDestroy: Symbol<
    unsafe extern "C" fn(leId: CUlogicalEndpointId) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointDestroy",
    "cuLogicalEndpointDestroy",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_export`](crate::driver::logical_endpoint_export()).
pub static cuLogicalEndpointExport: Symbol<
    unsafe extern "C" fn(
        handle: *mut c_void,
        leId: CUlogicalEndpointId,
        handleType: CUlogicalEndpointIpcHandleType,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointExport",
    "cuLogicalEndpointExport",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_get_limits`](crate::driver::logical_endpoint_get_limits()).
pub static cuLogicalEndpointGetLimits: Symbol<
    unsafe extern "C" fn(
        bindAlignment: *mut cuuint64_t,
        maxSize: *mut cuuint64_t,
        prop: *const CUlogicalEndpointProp,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointGetLimits",
    "cuLogicalEndpointGetLimits",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_id_release`](crate::driver::logical_endpoint_id_release()).
pub static cuLogicalEndpointIdRelease: Symbol<
    unsafe extern "C" fn(baseLeId: CUlogicalEndpointId, count: cuuint32_t) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointIdRelease",
    "cuLogicalEndpointIdRelease",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_id_reserve`](crate::driver::logical_endpoint_id_reserve()).
pub static cuLogicalEndpointIdReserve: Symbol<
    unsafe extern "C" fn(
        baseLeId: *mut CUlogicalEndpointId,
        count: cuuint32_t,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointIdReserve",
    "cuLogicalEndpointIdReserve",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_import`](crate::driver::logical_endpoint_import()).
pub static cuLogicalEndpointImport: Symbol<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        handle: *const c_void,
        handleType: CUlogicalEndpointIpcHandleType,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointImport",
    "cuLogicalEndpointImport",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_query`](crate::driver::logical_endpoint_query()).
pub static cuLogicalEndpointQuery: Symbol<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        count: cuuint32_t,
        queryStatus: *mut c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointQuery",
    "cuLogicalEndpointQuery",
    Some("13.3"),
);

/// The C form of [`logical_endpoint_unbind`](crate::driver::logical_endpoint_unbind()).
pub static cuLogicalEndpointUnbind: Symbol<
    unsafe extern "C" fn(
        leId: CUlogicalEndpointId,
        dev: CUdevice,
        offset: cuuint64_t,
        size: cuuint64_t,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogicalEndpointUnbind",
    "cuLogicalEndpointUnbind",
    Some("13.3"),
);

/// The C form of [`logs_current`](crate::driver::logs_current()).
pub static cuLogsCurrent: Symbol<
    unsafe extern "C" fn(iterator_out: *mut CUlogIterator, flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLogsCurrent", "cuLogsCurrent", Some("12.9"));

/// The C form of [`logs_dump_to_file`](crate::driver::logs_dump_to_file()).
pub static cuLogsDumpToFile: Symbol<
    unsafe extern "C" fn(
        iterator: *mut CUlogIterator,
        pathToFile: *const c_char,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLogsDumpToFile", "cuLogsDumpToFile", Some("12.9"));

/// The C form of [`logs_dump_to_memory`](crate::driver::logs_dump_to_memory()).
pub static cuLogsDumpToMemory: Symbol<
    unsafe extern "C" fn(
        iterator: *mut CUlogIterator,
        buffer: *mut c_char,
        size: *mut usize,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLogsDumpToMemory", "cuLogsDumpToMemory", Some("12.9"));

/// The C form of [`mem_address_free`](crate::driver::mem_address_free()).
pub static cuMemAddressFree: Symbol<
    unsafe extern "C" fn(ptr: CUdeviceptr, size: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemAddressFree", "cuMemAddressFree", Some("10.2"));

/// The C form of [`mem_address_reserve`](crate::driver::mem_address_reserve()).
pub static cuMemAddressReserve: Symbol<
    unsafe extern "C" fn(
        ptr: *mut CUdeviceptr,
        size: usize,
        alignment: usize,
        addr: CUdeviceptr,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemAddressReserve", "cuMemAddressReserve", Some("10.2"));

/// The C form of [`mem_advise`](crate::driver::mem_advise()).
pub static cuMemAdvise: Symbol<
    unsafe extern "C" fn(
        devPtr: CUdeviceptr,
        count: usize,
        advice: CUmem_advise,
        location: CUmemLocation,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemAdvise", "cuMemAdvise_v2", Some("12.2"));

/// The C form of [`mem_alloc`](crate::driver::mem_alloc()).
pub static cuMemAlloc: Symbol<
    unsafe extern "C" fn(dptr: *mut CUdeviceptr, bytesize: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemAlloc", "cuMemAlloc_v2", Some("3.2"));

/// The C form of [`mem_alloc_async`](crate::driver::mem_alloc_async()).
pub static cuMemAllocAsync: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytesize: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemAllocAsync", "cuMemAllocAsync", Some("11.2"));

/// The C form of [`mem_alloc_host`](crate::driver::mem_alloc_host()).
pub static cuMemAllocHost: Symbol<
    unsafe extern "C" fn(pp: *mut *mut c_void, bytesize: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemAllocHost", "cuMemAllocHost_v2", Some("3.2"));

/// The C form of [`mem_alloc_managed`](crate::driver::mem_alloc_managed()).
pub static cuMemAllocManaged: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytesize: usize,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemAllocManaged", "cuMemAllocManaged", Some("6.0"));

/// The C form of [`mem_alloc_pitch`](crate::driver::mem_alloc_pitch()).
pub static cuMemAllocPitch: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        pPitch: *mut usize,
        WidthInBytes: usize,
        Height: usize,
        ElementSizeBytes: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemAllocPitch", "cuMemAllocPitch_v2", Some("3.2"));

/// The C form of [`mem_batch_decompress_async`](crate::driver::mem_batch_decompress_async()).
pub static cuMemBatchDecompressAsync: Symbol<
    unsafe extern "C" fn(
        paramsArray: *mut CUmemDecompressParams,
        count: usize,
        flags: c_uint,
        errorIndex: *mut usize,
        stream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemBatchDecompressAsync",
    "cuMemBatchDecompressAsync",
    Some("12.8"),
);

/// The C form of [`mem_create`](crate::driver::mem_create()).
pub static cuMemCreate: Symbol<
    unsafe extern "C" fn(
        handle: *mut CUmemGenericAllocationHandle,
        size: usize,
        prop: *const CUmemAllocationProp,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemCreate", "cuMemCreate", Some("10.2"));

/// The C form of [`mem_discard_and_prefetch_batch_async`](crate::driver::mem_discard_and_prefetch_batch_async()).
pub static cuMemDiscardAndPrefetchBatchAsync: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cuMemDiscardAndPrefetchBatchAsync",
    "cuMemDiscardAndPrefetchBatchAsync",
    Some("13.0"),
);

/// The C form of [`mem_discard_batch_async`](crate::driver::mem_discard_batch_async()).
pub static cuMemDiscardBatchAsync: Symbol<
    unsafe extern "C" fn(
        dptrs: *mut CUdeviceptr,
        sizes: *mut usize,
        count: usize,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemDiscardBatchAsync",
    "cuMemDiscardBatchAsync",
    Some("13.0"),
);

/// The C form of [`mem_export_to_shareable_handle`](crate::driver::mem_export_to_shareable_handle()).
pub static cuMemExportToShareableHandle: Symbol<
    unsafe extern "C" fn(
        shareableHandle: *mut c_void,
        handle: CUmemGenericAllocationHandle,
        handleType: CUmemAllocationHandleType,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemExportToShareableHandle",
    "cuMemExportToShareableHandle",
    Some("10.2"),
);

/// The C form of [`mem_get_access`](crate::driver::mem_get_access()).
pub static cuMemGetAccess: Symbol<
    unsafe extern "C" fn(
        flags: *mut c_ulonglong,
        location: *const CUmemLocation,
        ptr: CUdeviceptr,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemGetAccess", "cuMemGetAccess", Some("10.2"));

/// The C form of [`mem_get_address_range`](crate::driver::mem_get_address_range()).
pub static cuMemGetAddressRange: Symbol<
    unsafe extern "C" fn(
        pbase: *mut CUdeviceptr,
        psize: *mut usize,
        dptr: CUdeviceptr,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemGetAddressRange",
    "cuMemGetAddressRange_v2",
    Some("3.2"),
);

/// The C form of [`mem_get_allocation_granularity`](crate::driver::mem_get_allocation_granularity()).
pub static cuMemGetAllocationGranularity: Symbol<
    unsafe extern "C" fn(
        granularity: *mut usize,
        prop: *const CUmemAllocationProp,
        option: CUmemAllocationGranularity_flags,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemGetAllocationGranularity",
    "cuMemGetAllocationGranularity",
    Some("10.2"),
);

/// The C form of [`mem_get_allocation_properties_from_handle`](crate::driver::mem_get_allocation_properties_from_handle()).
pub static cuMemGetAllocationPropertiesFromHandle: Symbol<
    unsafe extern "C" fn(
        prop: *mut CUmemAllocationProp,
        handle: CUmemGenericAllocationHandle,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemGetAllocationPropertiesFromHandle",
    "cuMemGetAllocationPropertiesFromHandle",
    Some("10.2"),
);

/// The C form of [`mem_get_default_mem_pool`](crate::driver::mem_get_default_mem_pool()).
pub static cuMemGetDefaultMemPool: Symbol<
    unsafe extern "C" fn(
        pool_out: *mut CUmemoryPool,
        location: *mut CUmemLocation,
        type_: CUmemAllocationType,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemGetDefaultMemPool",
    "cuMemGetDefaultMemPool",
    Some("13.0"),
);

/// The C form of [`mem_get_handle_for_address_range`](crate::driver::mem_get_handle_for_address_range()).
pub static cuMemGetHandleForAddressRange: Symbol<
    unsafe extern "C" fn(
        handle: *mut c_void,
        dptr: CUdeviceptr,
        size: usize,
        handleType: CUmemRangeHandleType,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemGetHandleForAddressRange",
    "cuMemGetHandleForAddressRange",
    Some("11.7"),
);

/// The C form of [`mem_get_location_info`](crate::driver::mem_get_location_info()).
pub static cuMemGetLocationInfo: Symbol<
    unsafe extern "C" fn(
        ptr: CUdeviceptr,
        size: usize,
        summaryGranularity: usize,
        samplingGranularity: usize,
        location_out: *mut CUmemLocation,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemGetLocationInfo", "cuMemGetLocationInfo", Some("13.4"));

/// The C form of [`mem_get_mem_pool`](crate::driver::mem_get_mem_pool()).
pub static cuMemGetMemPool: Symbol<
    unsafe extern "C" fn(
        pool: *mut CUmemoryPool,
        location: *mut CUmemLocation,
        type_: CUmemAllocationType,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemGetMemPool", "cuMemGetMemPool", Some("13.0"));

/// The C form of [`mem_host_get_device_pointer`](crate::driver::mem_host_get_device_pointer()).
pub static cuMemHostGetDevicePointer: Symbol<
    unsafe extern "C" fn(
        pdptr: *mut CUdeviceptr,
        p: *mut c_void,
        Flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemHostGetDevicePointer",
    "cuMemHostGetDevicePointer_v2",
    Some("3.2"),
);

/// The C form of [`mem_host_get_flags`](crate::driver::mem_host_get_flags()).
pub static cuMemHostGetFlags: Symbol<
    unsafe extern "C" fn(pFlags: *mut c_uint, p: *mut c_void) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemHostGetFlags", "cuMemHostGetFlags", Some("2.3"));

/// The C form of [`mem_host_register`](crate::driver::mem_host_register()).
pub static cuMemHostRegister: Symbol<
    unsafe extern "C" fn(p: *mut c_void, bytesize: usize, Flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemHostRegister", "cuMemHostRegister_v2", Some("6.5"));

/// The C form of [`mem_host_unregister`](crate::driver::mem_host_unregister()).
pub static cuMemHostUnregister: Symbol<
    unsafe extern "C" fn(p: *mut c_void) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemHostUnregister", "cuMemHostUnregister", Some("4.0"));

/// The C form of [`mem_import_from_shareable_handle`](crate::driver::mem_import_from_shareable_handle()).
pub static cuMemImportFromShareableHandle: Symbol<
    unsafe extern "C" fn(
        handle: *mut CUmemGenericAllocationHandle,
        osHandle: *mut c_void,
        shHandleType: CUmemAllocationHandleType,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemImportFromShareableHandle",
    "cuMemImportFromShareableHandle",
    Some("10.2"),
);

/// The C form of [`mem_map`](crate::driver::mem_map()).
pub static cuMemMap: Symbol<
    unsafe extern "C" fn(
        ptr: CUdeviceptr,
        size: usize,
        offset: usize,
        handle: CUmemGenericAllocationHandle,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemMap", "cuMemMap", Some("10.2"));

/// The C form of [`mem_map_array_async`](crate::driver::mem_map_array_async()).
pub static cuMemMapArrayAsync: Symbol<
    unsafe extern "C" fn(
        mapInfoList: *mut CUarrayMapInfo,
        count: c_uint,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemMapArrayAsync", "cuMemMapArrayAsync", Some("11.1"));

/// The C form of [`mem_pool_export_pointer`](crate::driver::mem_pool_export_pointer()).
pub static cuMemPoolExportPointer: Symbol<
    unsafe extern "C" fn(
        shareData_out: *mut CUmemPoolPtrExportData,
        ptr: CUdeviceptr,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemPoolExportPointer",
    "cuMemPoolExportPointer",
    Some("11.2"),
);

/// The C form of [`mem_pool_export_to_shareable_handle`](crate::driver::mem_pool_export_to_shareable_handle()).
pub static cuMemPoolExportToShareableHandle: Symbol<
    unsafe extern "C" fn(
        handle_out: *mut c_void,
        pool: CUmemoryPool,
        handleType: CUmemAllocationHandleType,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemPoolExportToShareableHandle",
    "cuMemPoolExportToShareableHandle",
    Some("11.2"),
);

/// The C form of [`mem_pool_get_access`](crate::driver::mem_pool_get_access()).
pub static cuMemPoolGetAccess: Symbol<
    unsafe extern "C" fn(
        flags: *mut CUmemAccess_flags,
        memPool: CUmemoryPool,
        location: *mut CUmemLocation,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemPoolGetAccess", "cuMemPoolGetAccess", Some("11.2"));

/// The C form of [`mem_pool_import_from_shareable_handle`](crate::driver::mem_pool_import_from_shareable_handle()).
pub static cuMemPoolImportFromShareableHandle: Symbol<
    unsafe extern "C" fn(
        pool_out: *mut CUmemoryPool,
        handle: *mut c_void,
        handleType: CUmemAllocationHandleType,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemPoolImportFromShareableHandle",
    "cuMemPoolImportFromShareableHandle",
    Some("11.2"),
);

/// The C form of [`mem_pool_import_pointer`](crate::driver::mem_pool_import_pointer()).
pub static cuMemPoolImportPointer: Symbol<
    unsafe extern "C" fn(
        ptr_out: *mut CUdeviceptr,
        pool: CUmemoryPool,
        shareData: *mut CUmemPoolPtrExportData,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemPoolImportPointer",
    "cuMemPoolImportPointer",
    Some("11.2"),
);

/// The C form of [`mem_pool_set_access`](crate::driver::mem_pool_set_access()).
pub static cuMemPoolSetAccess: Symbol<
    unsafe extern "C" fn(
        pool: CUmemoryPool,
        map: *const CUmemAccessDesc,
        count: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemPoolSetAccess", "cuMemPoolSetAccess", Some("11.2"));

/// The C form of [`mem_prefetch_async`](crate::driver::mem_prefetch_async()).
pub static cuMemPrefetchAsync: Symbol<
    unsafe extern "C" fn(
        devPtr: CUdeviceptr,
        count: usize,
        location: CUmemLocation,
        flags: c_uint,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemPrefetchAsync", "cuMemPrefetchAsync_v2", Some("12.2"));

/// The C form of [`mem_prefetch_batch_async`](crate::driver::mem_prefetch_batch_async()).
pub static cuMemPrefetchBatchAsync: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cuMemPrefetchBatchAsync",
    "cuMemPrefetchBatchAsync",
    Some("13.0"),
);

/// The C form of [`mem_range_get_attribute`](crate::driver::mem_range_get_attribute()).
pub static cuMemRangeGetAttribute: Symbol<
    unsafe extern "C" fn(
        data: *mut c_void,
        dataSize: usize,
        attribute: CUmem_range_attribute,
        devPtr: CUdeviceptr,
        count: usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemRangeGetAttribute",
    "cuMemRangeGetAttribute",
    Some("8.0"),
);

/// The C form of [`mem_range_get_attributes`](crate::driver::mem_range_get_attributes()).
pub static cuMemRangeGetAttributes: Symbol<
    unsafe extern "C" fn(
        data: *mut *mut c_void,
        dataSizes: *mut usize,
        attributes: *mut CUmem_range_attribute,
        numAttributes: usize,
        devPtr: CUdeviceptr,
        count: usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemRangeGetAttributes",
    "cuMemRangeGetAttributes",
    Some("8.0"),
);

/// The C form of [`mem_retain_allocation_handle`](crate::driver::mem_retain_allocation_handle()).
pub static cuMemRetainAllocationHandle: Symbol<
    unsafe extern "C" fn(
        handle: *mut CUmemGenericAllocationHandle,
        addr: *mut c_void,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemRetainAllocationHandle",
    "cuMemRetainAllocationHandle",
    Some("11.0"),
);

/// The C form of [`mem_set_access`](crate::driver::mem_set_access()).
pub static cuMemSetAccess: Symbol<
    unsafe extern "C" fn(
        ptr: CUdeviceptr,
        size: usize,
        desc: *const CUmemAccessDesc,
        count: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemSetAccess", "cuMemSetAccess", Some("10.2"));

/// The C form of [`mem_set_mem_pool`](crate::driver::mem_set_mem_pool()).
pub static cuMemSetMemPool: Symbol<
    unsafe extern "C" fn(
        location: *mut CUmemLocation,
        type_: CUmemAllocationType,
        pool: CUmemoryPool,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemSetMemPool", "cuMemSetMemPool", Some("13.0"));

/// The C form of [`mem_unmap`](crate::driver::mem_unmap()).
pub static cuMemUnmap: Symbol<
    unsafe extern "C" fn(ptr: CUdeviceptr, size: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemUnmap", "cuMemUnmap", Some("10.2"));

/// The C form of [`memcpy`](crate::driver::memcpy()).
pub static cuMemcpy: Symbol<
    unsafe extern "C" fn(
        dst: CUdeviceptr,
        src: CUdeviceptr,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpy", "cuMemcpy", Some("4.0"));

/// The C form of [`memcpy_2d`](crate::driver::memcpy_2d()).
pub static cuMemcpy2D: Symbol<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY2D) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpy2D", "cuMemcpy2D_v2", Some("3.2"));

/// The C form of [`memcpy_2d_async`](crate::driver::memcpy_2d_async()).
pub static cuMemcpy2DAsync: Symbol<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY2D, hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpy2DAsync", "cuMemcpy2DAsync_v2", Some("3.2"));

/// The C form of [`memcpy_2d_unaligned`](crate::driver::memcpy_2d_unaligned()).
pub static cuMemcpy2DUnaligned: Symbol<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY2D) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpy2DUnaligned", "cuMemcpy2DUnaligned_v2", Some("3.2"));

/// The C form of [`memcpy_3d`](crate::driver::memcpy_3d()).
pub static cuMemcpy3D: Symbol<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY3D) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpy3D", "cuMemcpy3D_v2", Some("3.2"));

/// The C form of [`memcpy_3d_async`](crate::driver::memcpy_3d_async()).
pub static cuMemcpy3DAsync: Symbol<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY3D, hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpy3DAsync", "cuMemcpy3DAsync_v2", Some("3.2"));

/// The C form of [`memcpy_3d_batch_async`](crate::driver::memcpy_3d_batch_async()).
pub static cuMemcpy3DBatchAsync: Symbol<
    unsafe extern "C" fn(
        numOps: usize,
        opList: *mut CUDA_MEMCPY3D_BATCH_OP,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemcpy3DBatchAsync",
    "cuMemcpy3DBatchAsync_v2",
    Some("13.0"),
);

/// The C form of [`memcpy_3d_peer`](crate::driver::memcpy_3d_peer()).
pub static cuMemcpy3DPeer: Symbol<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY3D_PEER) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpy3DPeer", "cuMemcpy3DPeer", Some("4.0"));

/// The C form of [`memcpy_3d_peer_async`](crate::driver::memcpy_3d_peer_async()).
pub static cuMemcpy3DPeerAsync: Symbol<
    unsafe extern "C" fn(pCopy: *const CUDA_MEMCPY3D_PEER, hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpy3DPeerAsync", "cuMemcpy3DPeerAsync", Some("4.0"));

/// The C form of [`memcpy_3d_with_attributes_async`](crate::driver::memcpy_3d_with_attributes_async()).
pub static cuMemcpy3DWithAttributesAsync: Symbol<
    unsafe extern "C" fn(
        op: *mut CUDA_MEMCPY3D_BATCH_OP,
        flags: c_ulonglong,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemcpy3DWithAttributesAsync",
    "cuMemcpy3DWithAttributesAsync",
    Some("13.2"),
);

/// The C form of [`memcpy_atoa`](crate::driver::memcpy_atoa()).
pub static cuMemcpyAtoA: Symbol<
    unsafe extern "C" fn(
        dstArray: CUarray,
        dstOffset: usize,
        srcArray: CUarray,
        srcOffset: usize,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyAtoA", "cuMemcpyAtoA_v2", Some("3.2"));

/// The C form of [`memcpy_atod`](crate::driver::memcpy_atod()).
pub static cuMemcpyAtoD: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcArray: CUarray,
        srcOffset: usize,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyAtoD", "cuMemcpyAtoD_v2", Some("3.2"));

/// The C form of [`memcpy_atoh`](crate::driver::memcpy_atoh()).
pub static cuMemcpyAtoH: Symbol<
    unsafe extern "C" fn(
        dstHost: *mut c_void,
        srcArray: CUarray,
        srcOffset: usize,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyAtoH", "cuMemcpyAtoH_v2", Some("3.2"));

/// The C form of [`memcpy_atoh_async`](crate::driver::memcpy_atoh_async()).
pub static cuMemcpyAtoHAsync: Symbol<
    unsafe extern "C" fn(
        dstHost: *mut c_void,
        srcArray: CUarray,
        srcOffset: usize,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyAtoHAsync", "cuMemcpyAtoHAsync_v2", Some("3.2"));

/// The C form of [`memcpy_batch_async`](crate::driver::memcpy_batch_async()).
pub static cuMemcpyBatchAsync: Symbol<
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
> = Symbol::new(&LIBRARY, "cuMemcpyBatchAsync", "cuMemcpyBatchAsync_v2", Some("13.0"));

/// The C form of [`memcpy_dtoa`](crate::driver::memcpy_dtoa()).
pub static cuMemcpyDtoA: Symbol<
    unsafe extern "C" fn(
        dstArray: CUarray,
        dstOffset: usize,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyDtoA", "cuMemcpyDtoA_v2", Some("3.2"));

/// The C form of [`memcpy_dtod`](crate::driver::memcpy_dtod()).
pub static cuMemcpyDtoD: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyDtoD", "cuMemcpyDtoD_v2", Some("3.2"));

/// The C form of [`memcpy_dtod_async`](crate::driver::memcpy_dtod_async()).
pub static cuMemcpyDtoDAsync: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyDtoDAsync", "cuMemcpyDtoDAsync_v2", Some("3.2"));

/// The C form of [`memcpy_dtoh`](crate::driver::memcpy_dtoh()).
pub static cuMemcpyDtoH: Symbol<
    unsafe extern "C" fn(
        dstHost: *mut c_void,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyDtoH", "cuMemcpyDtoH_v2", Some("3.2"));

/// The C form of [`memcpy_htoa`](crate::driver::memcpy_htoa()).
pub static cuMemcpyHtoA: Symbol<
    unsafe extern "C" fn(
        dstArray: CUarray,
        dstOffset: usize,
        srcHost: *const c_void,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyHtoA", "cuMemcpyHtoA_v2", Some("3.2"));

/// The C form of [`memcpy_htoa_async`](crate::driver::memcpy_htoa_async()).
pub static cuMemcpyHtoAAsync: Symbol<
    unsafe extern "C" fn(
        dstArray: CUarray,
        dstOffset: usize,
        srcHost: *const c_void,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyHtoAAsync", "cuMemcpyHtoAAsync_v2", Some("3.2"));

/// The C form of [`memcpy_htod`](crate::driver::memcpy_htod()).
pub static cuMemcpyHtoD: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcHost: *const c_void,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyHtoD", "cuMemcpyHtoD_v2", Some("3.2"));

/// The C form of [`memcpy_peer`](crate::driver::memcpy_peer()).
pub static cuMemcpyPeer: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstContext: CUcontext,
        srcDevice: CUdeviceptr,
        srcContext: CUcontext,
        ByteCount: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyPeer", "cuMemcpyPeer", Some("4.0"));

/// The C form of [`memcpy_peer_async`](crate::driver::memcpy_peer_async()).
pub static cuMemcpyPeerAsync: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstContext: CUcontext,
        srcDevice: CUdeviceptr,
        srcContext: CUcontext,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyPeerAsync", "cuMemcpyPeerAsync", Some("4.0"));

/// The C form of [`memcpy_with_attributes_async`](crate::driver::memcpy_with_attributes_async()).
pub static cuMemcpyWithAttributesAsync: Symbol<
    unsafe extern "C" fn(
        dst: CUdeviceptr,
        src: CUdeviceptr,
        size: usize,
        attr: *mut CUmemcpyAttributes,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemcpyWithAttributesAsync",
    "cuMemcpyWithAttributesAsync",
    Some("13.2"),
);

/// The C form of [`memset_d16`](crate::driver::memset_d16()).
pub static cuMemsetD16: Symbol<
    unsafe extern "C" fn(dstDevice: CUdeviceptr, us: c_ushort, N: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD16", "cuMemsetD16_v2", Some("3.2"));

/// The C form of [`memset_d16_async`](crate::driver::memset_d16_async()).
pub static cuMemsetD16Async: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        us: c_ushort,
        N: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD16Async", "cuMemsetD16Async", Some("3.2"));

/// The C form of [`memset_d2d16`](crate::driver::memset_d2d16()).
pub static cuMemsetD2D16: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        us: c_ushort,
        Width: usize,
        Height: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD2D16", "cuMemsetD2D16_v2", Some("3.2"));

/// The C form of [`memset_d2d16_async`](crate::driver::memset_d2d16_async()).
pub static cuMemsetD2D16Async: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        us: c_ushort,
        Width: usize,
        Height: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD2D16Async", "cuMemsetD2D16Async", Some("3.2"));

/// The C form of [`memset_d2d32`](crate::driver::memset_d2d32()).
pub static cuMemsetD2D32: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        ui: c_uint,
        Width: usize,
        Height: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD2D32", "cuMemsetD2D32_v2", Some("3.2"));

/// The C form of [`memset_d2d32_async`](crate::driver::memset_d2d32_async()).
pub static cuMemsetD2D32Async: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        ui: c_uint,
        Width: usize,
        Height: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD2D32Async", "cuMemsetD2D32Async", Some("3.2"));

/// The C form of [`memset_d2d8`](crate::driver::memset_d2d8()).
pub static cuMemsetD2D8: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        uc: c_uchar,
        Width: usize,
        Height: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD2D8", "cuMemsetD2D8_v2", Some("3.2"));

/// The C form of [`memset_d2d8_async`](crate::driver::memset_d2d8_async()).
pub static cuMemsetD2D8Async: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        dstPitch: usize,
        uc: c_uchar,
        Width: usize,
        Height: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD2D8Async", "cuMemsetD2D8Async", Some("3.2"));

/// The C form of [`memset_d32`](crate::driver::memset_d32()).
pub static cuMemsetD32: Symbol<
    unsafe extern "C" fn(dstDevice: CUdeviceptr, ui: c_uint, N: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD32", "cuMemsetD32_v2", Some("3.2"));

/// The C form of [`memset_d32_async`](crate::driver::memset_d32_async()).
pub static cuMemsetD32Async: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        ui: c_uint,
        N: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD32Async", "cuMemsetD32Async", Some("3.2"));

/// The C form of [`memset_d8`](crate::driver::memset_d8()).
pub static cuMemsetD8: Symbol<
    unsafe extern "C" fn(dstDevice: CUdeviceptr, uc: c_uchar, N: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD8", "cuMemsetD8_v2", Some("3.2"));

/// The C form of [`mipmapped_array_create`](crate::driver::mipmapped_array_create()).
pub static cuMipmappedArrayCreate: Symbol<
    unsafe extern "C" fn(
        pHandle: *mut CUmipmappedArray,
        pMipmappedArrayDesc: *const CUDA_ARRAY3D_DESCRIPTOR,
        numMipmapLevels: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMipmappedArrayCreate",
    "cuMipmappedArrayCreate",
    Some("5.0"),
);

/// The C form of [`mipmapped_array_get_level`](crate::driver::mipmapped_array_get_level()).
pub static cuMipmappedArrayGetLevel: Symbol<
    unsafe extern "C" fn(
        pLevelArray: *mut CUarray,
        hMipmappedArray: CUmipmappedArray,
        level: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMipmappedArrayGetLevel",
    "cuMipmappedArrayGetLevel",
    Some("5.0"),
);

/// The C form of [`mipmapped_array_get_memory_requirements`](crate::driver::mipmapped_array_get_memory_requirements()).
pub static cuMipmappedArrayGetMemoryRequirements: Symbol<
    unsafe extern "C" fn(
        memoryRequirements: *mut CUDA_ARRAY_MEMORY_REQUIREMENTS,
        mipmap: CUmipmappedArray,
        device: CUdevice,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMipmappedArrayGetMemoryRequirements",
    "cuMipmappedArrayGetMemoryRequirements",
    Some("11.6"),
);

/// The C form of [`mipmapped_array_get_sparse_properties`](crate::driver::mipmapped_array_get_sparse_properties()).
pub static cuMipmappedArrayGetSparseProperties: Symbol<
    unsafe extern "C" fn(
        sparseProperties: *mut CUDA_ARRAY_SPARSE_PROPERTIES,
        mipmap: CUmipmappedArray,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMipmappedArrayGetSparseProperties",
    "cuMipmappedArrayGetSparseProperties",
    Some("11.1"),
);

/// The C form of [`module_get_loading_mode`](crate::driver::module_get_loading_mode()).
pub static cuModuleGetLoadingMode: Symbol<
    unsafe extern "C" fn(mode: *mut CUmoduleLoadingMode) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuModuleGetLoadingMode",
    "cuModuleGetLoadingMode",
    Some("11.7"),
);

/// The C form of [`module_get_surf_ref`](crate::driver::module_get_surf_ref()).
pub static cuModuleGetSurfRef: Symbol<
    unsafe extern "C" fn(
        pSurfRef: *mut CUsurfref,
        hmod: CUmodule,
        name: *const c_char,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuModuleGetSurfRef", "cuModuleGetSurfRef", Some("3.0"));

/// The C form of [`module_get_tex_ref`](crate::driver::module_get_tex_ref()).
pub static cuModuleGetTexRef: Symbol<
    unsafe extern "C" fn(
        pTexRef: *mut CUtexref,
        hmod: CUmodule,
        name: *const c_char,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuModuleGetTexRef", "cuModuleGetTexRef", Some("2.0"));

/// The C form of [`module_load`](crate::driver::module_load()).
pub static cuModuleLoad: Symbol<
    unsafe extern "C" fn(module: *mut CUmodule, fname: *const c_char) -> CUresult,
> = Symbol::new(&LIBRARY, "cuModuleLoad", "cuModuleLoad", Some("2.0"));

/// The C form of [`module_load_fat_binary`](crate::driver::module_load_fat_binary()).
pub static cuModuleLoadFatBinary: Symbol<
    unsafe extern "C" fn(module: *mut CUmodule, fatCubin: *const c_void) -> CUresult,
> = Symbol::new(&LIBRARY, "cuModuleLoadFatBinary", "cuModuleLoadFatBinary", Some("2.0"));

/// The C form of [`multicast_add_device`](crate::driver::multicast_add_device()).
pub static cuMulticastAddDevice: Symbol<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMulticastAddDevice", "cuMulticastAddDevice", Some("12.1"));

/// The C form of [`multicast_bind_addr`](crate::driver::multicast_bind_addr()).
pub static cuMulticastBindAddr: Symbol<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        mcOffset: usize,
        memptr: CUdeviceptr,
        size: usize,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMulticastBindAddr", "cuMulticastBindAddr", Some("12.1"));

/// The C form of [`multicast_bind_addr_v2`](crate::driver::multicast_bind_addr_v2()).
pub static cuMulticastBindAddr_v2: Symbol<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        dev: CUdevice,
        mcOffset: usize,
        memptr: CUdeviceptr,
        size: usize,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMulticastBindAddr_v2",
    "cuMulticastBindAddr_v2",
    Some("13.1"),
);

/// The C form of [`multicast_bind_mem`](crate::driver::multicast_bind_mem()).
pub static cuMulticastBindMem: Symbol<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        mcOffset: usize,
        memHandle: CUmemGenericAllocationHandle,
        memOffset: usize,
        size: usize,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMulticastBindMem", "cuMulticastBindMem", Some("12.1"));

/// The C form of [`multicast_bind_mem_v2`](crate::driver::multicast_bind_mem_v2()).
pub static cuMulticastBindMem_v2: Symbol<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        dev: CUdevice,
        mcOffset: usize,
        memHandle: CUmemGenericAllocationHandle,
        memOffset: usize,
        size: usize,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMulticastBindMem_v2",
    "cuMulticastBindMem_v2",
    Some("13.1"),
);

/// The C form of [`multicast_create`](crate::driver::multicast_create()).
pub static cuMulticastCreate: Symbol<
    unsafe extern "C" fn(
        mcHandle: *mut CUmemGenericAllocationHandle,
        prop: *const CUmulticastObjectProp,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMulticastCreate", "cuMulticastCreate", Some("12.1"));

/// The C form of [`multicast_get_granularity`](crate::driver::multicast_get_granularity()).
pub static cuMulticastGetGranularity: Symbol<
    unsafe extern "C" fn(
        granularity: *mut usize,
        prop: *const CUmulticastObjectProp,
        option: CUmulticastGranularity_flags,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMulticastGetGranularity",
    "cuMulticastGetGranularity",
    Some("12.1"),
);

/// The C form of [`multicast_unbind`](crate::driver::multicast_unbind()).
pub static cuMulticastUnbind: Symbol<
    unsafe extern "C" fn(
        mcHandle: CUmemGenericAllocationHandle,
        dev: CUdevice,
        mcOffset: usize,
        size: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMulticastUnbind", "cuMulticastUnbind", Some("12.1"));

/// The C form of [`occupancy_available_dynamic_smem_per_block`](crate::driver::occupancy_available_dynamic_smem_per_block()).
pub static cuOccupancyAvailableDynamicSMemPerBlock: Symbol<
    unsafe extern "C" fn(
        dynamicSmemSize: *mut usize,
        func: CUfunction,
        numBlocks: c_int,
        blockSize: c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuOccupancyAvailableDynamicSMemPerBlock",
    "cuOccupancyAvailableDynamicSMemPerBlock",
    Some("10.2"),
);

/// The C form of [`occupancy_max_active_blocks_per_multiprocessor_with_flags`](crate::driver::occupancy_max_active_blocks_per_multiprocessor_with_flags()).
pub static cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags: Symbol<
    unsafe extern "C" fn(
        numBlocks: *mut c_int,
        func: CUfunction,
        blockSize: c_int,
        dynamicSMemSize: usize,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
    "cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags",
    Some("7.0"),
);

/// The C form of [`occupancy_max_active_clusters`](crate::driver::occupancy_max_active_clusters()).
pub static cuOccupancyMaxActiveClusters: Symbol<
    unsafe extern "C" fn(
        numClusters: *mut c_int,
        func: CUfunction,
        config: *const CUlaunchConfig,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuOccupancyMaxActiveClusters",
    "cuOccupancyMaxActiveClusters",
    Some("11.8"),
);

/// The C form of [`occupancy_max_potential_block_size_with_flags`](crate::driver::occupancy_max_potential_block_size_with_flags()).
pub static cuOccupancyMaxPotentialBlockSizeWithFlags: Symbol<
    unsafe extern "C" fn(
        minGridSize: *mut c_int,
        blockSize: *mut c_int,
        func: CUfunction,
        blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
        dynamicSMemSize: usize,
        blockSizeLimit: c_int,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuOccupancyMaxPotentialBlockSizeWithFlags",
    "cuOccupancyMaxPotentialBlockSizeWithFlags",
    Some("7.0"),
);

/// The C form of [`occupancy_max_potential_cluster_size`](crate::driver::occupancy_max_potential_cluster_size()).
pub static cuOccupancyMaxPotentialClusterSize: Symbol<
    unsafe extern "C" fn(
        clusterSize: *mut c_int,
        func: CUfunction,
        config: *const CUlaunchConfig,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuOccupancyMaxPotentialClusterSize",
    "cuOccupancyMaxPotentialClusterSize",
    Some("11.8"),
);

/// The C form of [`param_set_size`](crate::driver::param_set_size()).
pub static cuParamSetSize: Symbol<
    unsafe extern "C" fn(hfunc: CUfunction, numbytes: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuParamSetSize", "cuParamSetSize", Some("2.0"));

/// The C form of [`param_set_tex_ref`](crate::driver::param_set_tex_ref()).
pub static cuParamSetTexRef: Symbol<
    unsafe extern "C" fn(
        hfunc: CUfunction,
        texunit: c_int,
        hTexRef: CUtexref,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuParamSetTexRef", "cuParamSetTexRef", Some("2.0"));

/// The C form of [`param_setf`](crate::driver::param_setf()).
pub static cuParamSetf: Symbol<
    unsafe extern "C" fn(hfunc: CUfunction, offset: c_int, value: f32) -> CUresult,
> = Symbol::new(&LIBRARY, "cuParamSetf", "cuParamSetf", Some("2.0"));

/// The C form of [`param_seti`](crate::driver::param_seti()).
pub static cuParamSeti: Symbol<
    unsafe extern "C" fn(hfunc: CUfunction, offset: c_int, value: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuParamSeti", "cuParamSeti", Some("2.0"));

/// The C form of [`param_setv`](crate::driver::param_setv()).
pub static cuParamSetv: Symbol<
    unsafe extern "C" fn(
        hfunc: CUfunction,
        offset: c_int,
        ptr: *mut c_void,
        numbytes: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuParamSetv", "cuParamSetv", Some("2.0"));

/// The C form of [`pointer_get_attribute`](crate::driver::pointer_get_attribute()).
pub static cuPointerGetAttribute: Symbol<
    unsafe extern "C" fn(
        data: *mut c_void,
        attribute: CUpointer_attribute,
        ptr: CUdeviceptr,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuPointerGetAttribute", "cuPointerGetAttribute", Some("4.0"));

/// The C form of [`pointer_get_attributes`](crate::driver::pointer_get_attributes()).
pub static cuPointerGetAttributes: Symbol<
    unsafe extern "C" fn(
        numAttributes: c_uint,
        attributes: *mut CUpointer_attribute,
        data: *mut *mut c_void,
        ptr: CUdeviceptr,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuPointerGetAttributes",
    "cuPointerGetAttributes",
    Some("7.0"),
);

/// The C form of [`pointer_set_attribute`](crate::driver::pointer_set_attribute()).
pub static cuPointerSetAttribute: Symbol<
    unsafe extern "C" fn(
        value: *const c_void,
        attribute: CUpointer_attribute,
        ptr: CUdeviceptr,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuPointerSetAttribute", "cuPointerSetAttribute", Some("6.0"));

/// The C form of [`profiler_initialize`](crate::driver::profiler_initialize()).
pub static cuProfilerInitialize: Symbol<
    unsafe extern "C" fn(
        configFile: *const c_char,
        outputFile: *const c_char,
        outputMode: CUoutput_mode,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuProfilerInitialize", "cuProfilerInitialize", Some("4.0"));

/// The C form of [`profiler_start`](crate::driver::profiler_start()).
pub static cuProfilerStart: Symbol<unsafe extern "C" fn() -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuProfilerStart",
    "cuProfilerStart",
    Some("4.0"),
);

/// The C form of [`profiler_stop`](crate::driver::profiler_stop()).
pub static cuProfilerStop: Symbol<unsafe extern "C" fn() -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuProfilerStop",
    "cuProfilerStop",
    Some("4.0"),
);

/// The C form of [`signal_external_semaphores_async`](crate::driver::signal_external_semaphores_async()).
pub static cuSignalExternalSemaphoresAsync: Symbol<
    unsafe extern "C" fn(
        extSemArray: *const CUexternalSemaphore,
        paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS,
        numExtSems: c_uint,
        stream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuSignalExternalSemaphoresAsync",
    "cuSignalExternalSemaphoresAsync",
    Some("10.0"),
);

/// The C form of [`stream_attach_mem_async`](crate::driver::stream_attach_mem_async()).
pub static cuStreamAttachMemAsync: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        dptr: CUdeviceptr,
        length: usize,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamAttachMemAsync",
    "cuStreamAttachMemAsync",
    Some("6.0"),
);

/// The C form of [`stream_batch_mem_op`](crate::driver::stream_batch_mem_op()).
pub static cuStreamBatchMemOp: Symbol<
    unsafe extern "C" fn(
        stream: CUstream,
        count: c_uint,
        paramArray: *mut CUstreamBatchMemOpParams,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamBatchMemOp", "cuStreamBatchMemOp_v2", Some("11.7"));

/// The C form of [`stream_begin_capture_to_cig`](crate::driver::stream_begin_capture_to_cig()).
pub static cuStreamBeginCaptureToCig: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        streamCigCaptureParams: *mut CUstreamCigCaptureParams,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamBeginCaptureToCig",
    "cuStreamBeginCaptureToCig",
    Some("13.2"),
);

/// The C form of [`stream_begin_capture_to_graph`](crate::driver::stream_begin_capture_to_graph()).
pub static cuStreamBeginCaptureToGraph: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        hGraph: CUgraph,
        dependencies: *const CUgraphNode,
        dependencyData: *const CUgraphEdgeData,
        numDependencies: usize,
        mode: CUstreamCaptureMode,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamBeginCaptureToGraph",
    "cuStreamBeginCaptureToGraph",
    Some("12.3"),
);

/// The C form of [`stream_begin_recapture_to_graph`](crate::driver::stream_begin_recapture_to_graph()).
pub static cuStreamBeginRecaptureToGraph: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        mode: CUstreamCaptureMode,
        hGraph: CUgraph,
        callbackFunc: CUgraphRecaptureCallback,
        userData: *mut c_void,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamBeginRecaptureToGraph",
    "cuStreamBeginRecaptureToGraph",
    Some("13.3"),
);

/// The C form of [`stream_copy_attributes`](crate::driver::stream_copy_attributes()).
pub static cuStreamCopyAttributes: Symbol<
    unsafe extern "C" fn(dst: CUstream, src: CUstream) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamCopyAttributes",
    "cuStreamCopyAttributes",
    Some("11.0"),
);

/// The C form of [`stream_end_capture_to_cig`](crate::driver::stream_end_capture_to_cig()).
pub static cuStreamEndCaptureToCig: Symbol<
    unsafe extern "C" fn(hStream: CUstream) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamEndCaptureToCig",
    "cuStreamEndCaptureToCig",
    Some("13.2"),
);

/// The C form of [`stream_get_attribute`](crate::driver::stream_get_attribute()).
pub static cuStreamGetAttribute: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        attr: CUstreamAttrID,
        value_out: *mut CUstreamAttrValue,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamGetAttribute", "cuStreamGetAttribute", Some("11.0"));

/// The C form of [`stream_get_capture_info`](crate::driver::stream_get_capture_info()).
pub static cuStreamGetCaptureInfo: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        captureStatus_out: *mut CUstreamCaptureStatus,
        id_out: *mut cuuint64_t,
        graph_out: *mut CUgraph,
        dependencies_out: *mut *const CUgraphNode,
        edgeData_out: *mut *const CUgraphEdgeData,
        numDependencies_out: *mut usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamGetCaptureInfo",
    "cuStreamGetCaptureInfo_v3",
    Some("12.3"),
);

/// The C form of [`stream_get_ctx`](crate::driver::stream_get_ctx()).
pub static cuStreamGetCtx: Symbol<
    unsafe extern "C" fn(hStream: CUstream, pctx: *mut CUcontext) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamGetCtx", "cuStreamGetCtx", Some("9.2"));

/// The C form of [`stream_get_ctx_v2`](crate::driver::stream_get_ctx_v2()).
pub static cuStreamGetCtx_v2: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        pCtx: *mut CUcontext,
        pGreenCtx: *mut CUgreenCtx,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamGetCtx_v2", "cuStreamGetCtx_v2", Some("12.5"));

/// The C form of [`stream_get_dev_resource`](crate::driver::stream_get_dev_resource()).
pub static cuStreamGetDevResource: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        resource: *mut CUdevResource,
        type_: CUdevResourceType,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamGetDevResource",
    "cuStreamGetDevResource",
    Some("13.1"),
);

/// The C form of [`stream_get_device`](crate::driver::stream_get_device()).
pub static cuStreamGetDevice: Symbol<
    unsafe extern "C" fn(hStream: CUstream, device: *mut CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamGetDevice", "cuStreamGetDevice", Some("12.8"));

/// The C form of [`stream_get_flags`](crate::driver::stream_get_flags()).
pub static cuStreamGetFlags: Symbol<
    unsafe extern "C" fn(hStream: CUstream, flags: *mut c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamGetFlags", "cuStreamGetFlags", Some("5.5"));

/// The C form of [`stream_get_green_ctx`](crate::driver::stream_get_green_ctx()).
pub static cuStreamGetGreenCtx: Symbol<
    unsafe extern "C" fn(hStream: CUstream, phCtx: *mut CUgreenCtx) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamGetGreenCtx", "cuStreamGetGreenCtx", Some("12.4"));

/// The C form of [`stream_get_id`](crate::driver::stream_get_id()).
pub static cuStreamGetId: Symbol<
    unsafe extern "C" fn(hStream: CUstream, streamId: *mut c_ulonglong) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamGetId", "cuStreamGetId", Some("12.0"));

/// The C form of [`stream_get_priority`](crate::driver::stream_get_priority()).
pub static cuStreamGetPriority: Symbol<
    unsafe extern "C" fn(hStream: CUstream, priority: *mut c_int) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamGetPriority", "cuStreamGetPriority", Some("5.5"));

/// The C form of [`stream_is_capturing`](crate::driver::stream_is_capturing()).
pub static cuStreamIsCapturing: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        captureStatus: *mut CUstreamCaptureStatus,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamIsCapturing", "cuStreamIsCapturing", Some("10.0"));

/// The C form of [`stream_set_attribute`](crate::driver::stream_set_attribute()).
pub static cuStreamSetAttribute: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        attr: CUstreamAttrID,
        value: *const CUstreamAttrValue,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamSetAttribute", "cuStreamSetAttribute", Some("11.0"));

/// The C form of [`stream_update_capture_dependencies`](crate::driver::stream_update_capture_dependencies()).
pub static cuStreamUpdateCaptureDependencies: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        dependencies: *mut CUgraphNode,
        dependencyData: *const CUgraphEdgeData,
        numDependencies: usize,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamUpdateCaptureDependencies",
    "cuStreamUpdateCaptureDependencies_v2",
    Some("12.3"),
);

/// The C form of [`stream_wait_value32`](crate::driver::stream_wait_value32()).
pub static cuStreamWaitValue32: Symbol<
    unsafe extern "C" fn(
        stream: CUstream,
        addr: CUdeviceptr,
        value: cuuint32_t,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamWaitValue32", "cuStreamWaitValue32_v2", Some("11.7"));

/// The C form of [`stream_wait_value64`](crate::driver::stream_wait_value64()).
pub static cuStreamWaitValue64: Symbol<
    unsafe extern "C" fn(
        stream: CUstream,
        addr: CUdeviceptr,
        value: cuuint64_t,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamWaitValue64", "cuStreamWaitValue64_v2", Some("11.7"));

/// The C form of [`stream_write_value32`](crate::driver::stream_write_value32()).
pub static cuStreamWriteValue32: Symbol<
    unsafe extern "C" fn(
        stream: CUstream,
        addr: CUdeviceptr,
        value: cuuint32_t,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamWriteValue32",
    "cuStreamWriteValue32_v2",
    Some("11.7"),
);

/// The C form of [`stream_write_value64`](crate::driver::stream_write_value64()).
pub static cuStreamWriteValue64: Symbol<
    unsafe extern "C" fn(
        stream: CUstream,
        addr: CUdeviceptr,
        value: cuuint64_t,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamWriteValue64",
    "cuStreamWriteValue64_v2",
    Some("11.7"),
);

/// The C form of [`surf_object_create`](crate::driver::surf_object_create()).
pub static cuSurfObjectCreate: Symbol<
    unsafe extern "C" fn(
        pSurfObject: *mut CUsurfObject,
        pResDesc: *const CUDA_RESOURCE_DESC,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuSurfObjectCreate", "cuSurfObjectCreate", Some("5.0"));

/// The C form of [`surf_object_destroy`](crate::driver::surf_object_destroy()).
pub static cuSurfObjectDestroy: Symbol<
    unsafe extern "C" fn(surfObject: CUsurfObject) -> CUresult,
> = Symbol::new(&LIBRARY, "cuSurfObjectDestroy", "cuSurfObjectDestroy", Some("5.0"));

/// The C form of [`surf_object_get_resource_desc`](crate::driver::surf_object_get_resource_desc()).
pub static cuSurfObjectGetResourceDesc: Symbol<
    unsafe extern "C" fn(
        pResDesc: *mut CUDA_RESOURCE_DESC,
        surfObject: CUsurfObject,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuSurfObjectGetResourceDesc",
    "cuSurfObjectGetResourceDesc",
    Some("5.0"),
);

/// The C form of [`surf_ref_get_array`](crate::driver::surf_ref_get_array()).
pub static cuSurfRefGetArray: Symbol<
    unsafe extern "C" fn(phArray: *mut CUarray, hSurfRef: CUsurfref) -> CUresult,
> = Symbol::new(&LIBRARY, "cuSurfRefGetArray", "cuSurfRefGetArray", Some("3.0"));

/// The C form of [`surf_ref_set_array`](crate::driver::surf_ref_set_array()).
pub static cuSurfRefSetArray: Symbol<
    unsafe extern "C" fn(hSurfRef: CUsurfref, hArray: CUarray, Flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuSurfRefSetArray", "cuSurfRefSetArray", Some("3.0"));

/// The C form of [`tensor_map_encode_im2col`](crate::driver::tensor_map_encode_im2col()).
pub static cuTensorMapEncodeIm2col: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cuTensorMapEncodeIm2col",
    "cuTensorMapEncodeIm2col",
    Some("12.0"),
);

/// The C form of [`tensor_map_encode_im2col_wide`](crate::driver::tensor_map_encode_im2col_wide()).
pub static cuTensorMapEncodeIm2colWide: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cuTensorMapEncodeIm2colWide",
    "cuTensorMapEncodeIm2colWide",
    Some("12.8"),
);

/// The C form of [`tensor_map_replace_address`](crate::driver::tensor_map_replace_address()).
pub static cuTensorMapReplaceAddress: Symbol<
    unsafe extern "C" fn(
        tensorMap: *mut CUtensorMap,
        globalAddress: *mut c_void,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTensorMapReplaceAddress",
    "cuTensorMapReplaceAddress",
    Some("12.0"),
);

/// The C form of [`tensor_map_set_allocation_class`](crate::driver::tensor_map_set_allocation_class()).
pub static cuTensorMapSetAllocationClass: Symbol<
    unsafe extern "C" fn(
        tensorMap: *mut CUtensorMap,
        allocClass: CUtensorMapAllocClass,
        outAllocClass: *mut CUtensorMapAllocClass,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTensorMapSetAllocationClass",
    "cuTensorMapSetAllocationClass",
    Some("13.5"),
);

/// The C form of [`tex_object_create`](crate::driver::tex_object_create()).
pub static cuTexObjectCreate: Symbol<
    unsafe extern "C" fn(
        pTexObject: *mut CUtexObject,
        pResDesc: *const CUDA_RESOURCE_DESC,
        pTexDesc: *const CUDA_TEXTURE_DESC,
        pResViewDesc: *const CUDA_RESOURCE_VIEW_DESC,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexObjectCreate", "cuTexObjectCreate", Some("5.0"));

/// The C form of [`tex_object_destroy`](crate::driver::tex_object_destroy()).
pub static cuTexObjectDestroy: Symbol<
    unsafe extern "C" fn(texObject: CUtexObject) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexObjectDestroy", "cuTexObjectDestroy", Some("5.0"));

/// The C form of [`tex_object_get_resource_desc`](crate::driver::tex_object_get_resource_desc()).
pub static cuTexObjectGetResourceDesc: Symbol<
    unsafe extern "C" fn(
        pResDesc: *mut CUDA_RESOURCE_DESC,
        texObject: CUtexObject,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexObjectGetResourceDesc",
    "cuTexObjectGetResourceDesc",
    Some("5.0"),
);

/// The C form of [`tex_object_get_resource_view_desc`](crate::driver::tex_object_get_resource_view_desc()).
pub static cuTexObjectGetResourceViewDesc: Symbol<
    unsafe extern "C" fn(
        pResViewDesc: *mut CUDA_RESOURCE_VIEW_DESC,
        texObject: CUtexObject,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexObjectGetResourceViewDesc",
    "cuTexObjectGetResourceViewDesc",
    Some("5.0"),
);

/// The C form of [`tex_object_get_texture_desc`](crate::driver::tex_object_get_texture_desc()).
pub static cuTexObjectGetTextureDesc: Symbol<
    unsafe extern "C" fn(
        pTexDesc: *mut CUDA_TEXTURE_DESC,
        texObject: CUtexObject,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexObjectGetTextureDesc",
    "cuTexObjectGetTextureDesc",
    Some("5.0"),
);

/// The C form of [`tex_ref_create`](crate::driver::tex_ref_create()).
pub static cuTexRefCreate: Symbol<
    unsafe extern "C" fn(pTexRef: *mut CUtexref) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefCreate", "cuTexRefCreate", Some("2.0"));

/// The C form of [`tex_ref_destroy`](crate::driver::tex_ref_destroy()).
pub static cuTexRefDestroy: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefDestroy", "cuTexRefDestroy", Some("2.0"));

/// The C form of [`tex_ref_get_address`](crate::driver::tex_ref_get_address()).
pub static cuTexRefGetAddress: Symbol<
    unsafe extern "C" fn(pdptr: *mut CUdeviceptr, hTexRef: CUtexref) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefGetAddress", "cuTexRefGetAddress_v2", Some("3.2"));

/// The C form of [`tex_ref_get_address_mode`](crate::driver::tex_ref_get_address_mode()).
pub static cuTexRefGetAddressMode: Symbol<
    unsafe extern "C" fn(
        pam: *mut CUaddress_mode,
        hTexRef: CUtexref,
        dim: c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefGetAddressMode",
    "cuTexRefGetAddressMode",
    Some("2.0"),
);

/// The C form of [`tex_ref_get_array`](crate::driver::tex_ref_get_array()).
pub static cuTexRefGetArray: Symbol<
    unsafe extern "C" fn(phArray: *mut CUarray, hTexRef: CUtexref) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefGetArray", "cuTexRefGetArray", Some("2.0"));

/// The C form of [`tex_ref_get_border_color`](crate::driver::tex_ref_get_border_color()).
pub static cuTexRefGetBorderColor: Symbol<
    unsafe extern "C" fn(pBorderColor: *mut f32, hTexRef: CUtexref) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefGetBorderColor",
    "cuTexRefGetBorderColor",
    Some("8.0"),
);

/// The C form of [`tex_ref_get_filter_mode`](crate::driver::tex_ref_get_filter_mode()).
pub static cuTexRefGetFilterMode: Symbol<
    unsafe extern "C" fn(pfm: *mut CUfilter_mode, hTexRef: CUtexref) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefGetFilterMode", "cuTexRefGetFilterMode", Some("2.0"));

/// The C form of [`tex_ref_get_flags`](crate::driver::tex_ref_get_flags()).
pub static cuTexRefGetFlags: Symbol<
    unsafe extern "C" fn(pFlags: *mut c_uint, hTexRef: CUtexref) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefGetFlags", "cuTexRefGetFlags", Some("2.0"));

/// The C form of [`tex_ref_get_format`](crate::driver::tex_ref_get_format()).
pub static cuTexRefGetFormat: Symbol<
    unsafe extern "C" fn(
        pFormat: *mut CUarray_format,
        pNumChannels: *mut c_int,
        hTexRef: CUtexref,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefGetFormat", "cuTexRefGetFormat", Some("2.0"));

/// The C form of [`tex_ref_get_max_anisotropy`](crate::driver::tex_ref_get_max_anisotropy()).
pub static cuTexRefGetMaxAnisotropy: Symbol<
    unsafe extern "C" fn(pmaxAniso: *mut c_int, hTexRef: CUtexref) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefGetMaxAnisotropy",
    "cuTexRefGetMaxAnisotropy",
    Some("5.0"),
);

/// The C form of [`tex_ref_get_mipmap_filter_mode`](crate::driver::tex_ref_get_mipmap_filter_mode()).
pub static cuTexRefGetMipmapFilterMode: Symbol<
    unsafe extern "C" fn(pfm: *mut CUfilter_mode, hTexRef: CUtexref) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefGetMipmapFilterMode",
    "cuTexRefGetMipmapFilterMode",
    Some("5.0"),
);

/// The C form of [`tex_ref_get_mipmap_level_bias`](crate::driver::tex_ref_get_mipmap_level_bias()).
pub static cuTexRefGetMipmapLevelBias: Symbol<
    unsafe extern "C" fn(pbias: *mut f32, hTexRef: CUtexref) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefGetMipmapLevelBias",
    "cuTexRefGetMipmapLevelBias",
    Some("5.0"),
);

/// The C form of [`tex_ref_get_mipmap_level_clamp`](crate::driver::tex_ref_get_mipmap_level_clamp()).
pub static cuTexRefGetMipmapLevelClamp: Symbol<
    unsafe extern "C" fn(
        pminMipmapLevelClamp: *mut f32,
        pmaxMipmapLevelClamp: *mut f32,
        hTexRef: CUtexref,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefGetMipmapLevelClamp",
    "cuTexRefGetMipmapLevelClamp",
    Some("5.0"),
);

/// The C form of [`tex_ref_get_mipmapped_array`](crate::driver::tex_ref_get_mipmapped_array()).
pub static cuTexRefGetMipmappedArray: Symbol<
    unsafe extern "C" fn(
        phMipmappedArray: *mut CUmipmappedArray,
        hTexRef: CUtexref,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefGetMipmappedArray",
    "cuTexRefGetMipmappedArray",
    Some("5.0"),
);

/// The C form of [`tex_ref_set_address`](crate::driver::tex_ref_set_address()).
pub static cuTexRefSetAddress: Symbol<
    unsafe extern "C" fn(
        ByteOffset: *mut usize,
        hTexRef: CUtexref,
        dptr: CUdeviceptr,
        bytes: usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefSetAddress", "cuTexRefSetAddress_v2", Some("3.2"));

/// The C form of [`tex_ref_set_address_2d`](crate::driver::tex_ref_set_address_2d()).
pub static cuTexRefSetAddress2D: Symbol<
    unsafe extern "C" fn(
        hTexRef: CUtexref,
        desc: *const CUDA_ARRAY_DESCRIPTOR,
        dptr: CUdeviceptr,
        Pitch: usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefSetAddress2D",
    "cuTexRefSetAddress2D_v3",
    Some("4.1"),
);

/// The C form of [`tex_ref_set_address_mode`](crate::driver::tex_ref_set_address_mode()).
pub static cuTexRefSetAddressMode: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref, dim: c_int, am: CUaddress_mode) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefSetAddressMode",
    "cuTexRefSetAddressMode",
    Some("2.0"),
);

/// The C form of [`tex_ref_set_array`](crate::driver::tex_ref_set_array()).
pub static cuTexRefSetArray: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref, hArray: CUarray, Flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefSetArray", "cuTexRefSetArray", Some("2.0"));

/// The C form of [`tex_ref_set_border_color`](crate::driver::tex_ref_set_border_color()).
pub static cuTexRefSetBorderColor: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref, pBorderColor: *mut f32) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefSetBorderColor",
    "cuTexRefSetBorderColor",
    Some("8.0"),
);

/// The C form of [`tex_ref_set_filter_mode`](crate::driver::tex_ref_set_filter_mode()).
pub static cuTexRefSetFilterMode: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefSetFilterMode", "cuTexRefSetFilterMode", Some("2.0"));

/// The C form of [`tex_ref_set_flags`](crate::driver::tex_ref_set_flags()).
pub static cuTexRefSetFlags: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref, Flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefSetFlags", "cuTexRefSetFlags", Some("2.0"));

/// The C form of [`tex_ref_set_format`](crate::driver::tex_ref_set_format()).
pub static cuTexRefSetFormat: Symbol<
    unsafe extern "C" fn(
        hTexRef: CUtexref,
        fmt: CUarray_format,
        NumPackedComponents: c_int,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuTexRefSetFormat", "cuTexRefSetFormat", Some("2.0"));

/// The C form of [`tex_ref_set_max_anisotropy`](crate::driver::tex_ref_set_max_anisotropy()).
pub static cuTexRefSetMaxAnisotropy: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref, maxAniso: c_uint) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefSetMaxAnisotropy",
    "cuTexRefSetMaxAnisotropy",
    Some("5.0"),
);

/// The C form of [`tex_ref_set_mipmap_filter_mode`](crate::driver::tex_ref_set_mipmap_filter_mode()).
pub static cuTexRefSetMipmapFilterMode: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref, fm: CUfilter_mode) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefSetMipmapFilterMode",
    "cuTexRefSetMipmapFilterMode",
    Some("5.0"),
);

/// The C form of [`tex_ref_set_mipmap_level_bias`](crate::driver::tex_ref_set_mipmap_level_bias()).
pub static cuTexRefSetMipmapLevelBias: Symbol<
    unsafe extern "C" fn(hTexRef: CUtexref, bias: f32) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefSetMipmapLevelBias",
    "cuTexRefSetMipmapLevelBias",
    Some("5.0"),
);

/// The C form of [`tex_ref_set_mipmap_level_clamp`](crate::driver::tex_ref_set_mipmap_level_clamp()).
pub static cuTexRefSetMipmapLevelClamp: Symbol<
    unsafe extern "C" fn(
        hTexRef: CUtexref,
        minMipmapLevelClamp: f32,
        maxMipmapLevelClamp: f32,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefSetMipmapLevelClamp",
    "cuTexRefSetMipmapLevelClamp",
    Some("5.0"),
);

/// The C form of [`tex_ref_set_mipmapped_array`](crate::driver::tex_ref_set_mipmapped_array()).
pub static cuTexRefSetMipmappedArray: Symbol<
    unsafe extern "C" fn(
        hTexRef: CUtexref,
        hMipmappedArray: CUmipmappedArray,
        Flags: c_uint,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuTexRefSetMipmappedArray",
    "cuTexRefSetMipmappedArray",
    Some("5.0"),
);

/// The C form of [`thread_exchange_stream_capture_mode`](crate::driver::thread_exchange_stream_capture_mode()).
pub static cuThreadExchangeStreamCaptureMode: Symbol<
    unsafe extern "C" fn(mode: *mut CUstreamCaptureMode) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuThreadExchangeStreamCaptureMode",
    "cuThreadExchangeStreamCaptureMode",
    Some("10.1"),
);

/// The C form of [`user_object_create`](crate::driver::user_object_create()).
pub static cuUserObjectCreate: Symbol<
    unsafe extern "C" fn(
        object_out: *mut CUuserObject,
        ptr: *mut c_void,
        destroy: CUhostFn,
        initialRefcount: c_uint,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuUserObjectCreate", "cuUserObjectCreate", Some("11.3"));

/// The C form of [`user_object_release`](crate::driver::user_object_release()).
pub static cuUserObjectRelease: Symbol<
    unsafe extern "C" fn(object: CUuserObject, count: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuUserObjectRelease", "cuUserObjectRelease", Some("11.3"));

/// The C form of [`user_object_retain`](crate::driver::user_object_retain()).
pub static cuUserObjectRetain: Symbol<
    unsafe extern "C" fn(object: CUuserObject, count: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuUserObjectRetain", "cuUserObjectRetain", Some("11.3"));

/// The C form of [`vdpau_ctx_create`](crate::driver::vdpau_ctx_create()).
pub static cuVDPAUCtxCreate: Symbol<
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
> = Symbol::new(&LIBRARY, "cuVDPAUCtxCreate", "cuVDPAUCtxCreate_v2", Some("3.2"));

/// The C form of [`vdpau_get_device`](crate::driver::vdpau_get_device()).
pub static cuVDPAUGetDevice: Symbol<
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
> = Symbol::new(&LIBRARY, "cuVDPAUGetDevice", "cuVDPAUGetDevice", Some("3.1"));

/// The C form of [`wait_external_semaphores_async`](crate::driver::wait_external_semaphores_async()).
pub static cuWaitExternalSemaphoresAsync: Symbol<
    unsafe extern "C" fn(
        extSemArray: *const CUexternalSemaphore,
        paramsArray: *const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS,
        numExtSems: c_uint,
        stream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuWaitExternalSemaphoresAsync",
    "cuWaitExternalSemaphoresAsync",
    Some("10.0"),
);
