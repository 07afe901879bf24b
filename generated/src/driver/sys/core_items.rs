// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C items that the smaller feature gives.

use super::*;

use crate::driver::LIBRARY;

/// The C form of [`array_destroy`](crate::driver::array_destroy()).
pub static cuArrayDestroy: Symbol<unsafe extern "C" fn(hArray: CUarray) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuArrayDestroy",
    "cuArrayDestroy",
    Some("2.0"),
);

/// The C form of [`ctx_destroy`](crate::driver::ctx_destroy()).
pub static cuCtxDestroy: Symbol<unsafe extern "C" fn(ctx: CUcontext) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuCtxDestroy",
    "cuCtxDestroy_v2",
    Some("4.0"),
);

/// The C form of [`ctx_get_current`](crate::driver::ctx_get_current()).
pub static cuCtxGetCurrent: Symbol<
    unsafe extern "C" fn(pctx: *mut CUcontext) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxGetCurrent", "cuCtxGetCurrent", Some("4.0"));

/// The C form of [`ctx_pop_current`](crate::driver::ctx_pop_current()).
pub static cuCtxPopCurrent: Symbol<
    unsafe extern "C" fn(pctx: *mut CUcontext) -> CUresult,
> = Symbol::new(&LIBRARY, "cuCtxPopCurrent", "cuCtxPopCurrent_v2", Some("4.0"));

/// The C form of [`ctx_push_current`](crate::driver::ctx_push_current()).
pub static cuCtxPushCurrent: Symbol<unsafe extern "C" fn(ctx: CUcontext) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuCtxPushCurrent",
    "cuCtxPushCurrent_v2",
    Some("4.0"),
);

/// The C form of [`ctx_synchronize`](crate::driver::ctx_synchronize()).
pub static cuCtxSynchronize: Symbol<unsafe extern "C" fn() -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuCtxSynchronize",
    "cuCtxSynchronize",
    Some("2.0"),
);

/// The C form of [`device_get`](crate::driver::device_get()).
pub static cuDeviceGet: Symbol<
    unsafe extern "C" fn(device: *mut CUdevice, ordinal: c_int) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGet", "cuDeviceGet", Some("2.0"));

/// The C form of [`device_get_attribute`](crate::driver::device_get_attribute()).
pub static cuDeviceGetAttribute: Symbol<
    unsafe extern "C" fn(
        pi: *mut c_int,
        attrib: CUdevice_attribute,
        dev: CUdevice,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetAttribute", "cuDeviceGetAttribute", Some("2.0"));

/// The C form of [`device_get_count`](crate::driver::device_get_count()).
pub static cuDeviceGetCount: Symbol<
    unsafe extern "C" fn(count: *mut c_int) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetCount", "cuDeviceGetCount", Some("2.0"));

/// The C form of [`device_get_name`](crate::driver::device_get_name()).
pub static cuDeviceGetName: Symbol<
    unsafe extern "C" fn(name: *mut c_char, len: c_int, dev: CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetName", "cuDeviceGetName", Some("2.0"));

/// The C form of [`device_get_uuid`](crate::driver::device_get_uuid()).
pub static cuDeviceGetUuid: Symbol<
    unsafe extern "C" fn(uuid: *mut CUuuid, dev: CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceGetUuid", "cuDeviceGetUuid_v2", Some("11.4"));

/// The C form of [`device_primary_ctx_retain`](crate::driver::device_primary_ctx_retain()).
pub static cuDevicePrimaryCtxRetain: Symbol<
    unsafe extern "C" fn(pctx: *mut CUcontext, dev: CUdevice) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuDevicePrimaryCtxRetain",
    "cuDevicePrimaryCtxRetain",
    Some("7.0"),
);

/// The C form of [`device_total_mem`](crate::driver::device_total_mem()).
pub static cuDeviceTotalMem: Symbol<
    unsafe extern "C" fn(bytes: *mut usize, dev: CUdevice) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDeviceTotalMem", "cuDeviceTotalMem_v2", Some("3.2"));

/// The C form of [`driver_get_version`](crate::driver::driver_get_version()).
pub static cuDriverGetVersion: Symbol<
    unsafe extern "C" fn(driverVersion: *mut c_int) -> CUresult,
> = Symbol::new(&LIBRARY, "cuDriverGetVersion", "cuDriverGetVersion", Some("2.2"));

/// The C form of [`event_create`](crate::driver::event_create()).
pub static cuEventCreate: Symbol<
    unsafe extern "C" fn(phEvent: *mut CUevent, Flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuEventCreate", "cuEventCreate", Some("2.0"));

/// The C form of [`event_destroy`](crate::driver::event_destroy()).
pub static cuEventDestroy: Symbol<unsafe extern "C" fn(hEvent: CUevent) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuEventDestroy",
    "cuEventDestroy_v2",
    Some("4.0"),
);

/// The C form of [`event_elapsed_time`](crate::driver::event_elapsed_time()).
pub static cuEventElapsedTime: Symbol<
    unsafe extern "C" fn(
        pMilliseconds: *mut f32,
        hStart: CUevent,
        hEnd: CUevent,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuEventElapsedTime", "cuEventElapsedTime_v2", Some("12.8"));

/// The C form of [`event_query`](crate::driver::event_query()).
pub static cuEventQuery: Symbol<unsafe extern "C" fn(hEvent: CUevent) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuEventQuery",
    "cuEventQuery",
    Some("2.0"),
);

/// The C form of [`event_record`](crate::driver::event_record()).
pub static cuEventRecord: Symbol<
    unsafe extern "C" fn(hEvent: CUevent, hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuEventRecord", "cuEventRecord", Some("2.0"));

/// The C form of [`event_synchronize`](crate::driver::event_synchronize()).
pub static cuEventSynchronize: Symbol<
    unsafe extern "C" fn(hEvent: CUevent) -> CUresult,
> = Symbol::new(&LIBRARY, "cuEventSynchronize", "cuEventSynchronize", Some("2.0"));

/// The C form of [`func_get_attribute`](crate::driver::func_get_attribute()).
pub static cuFuncGetAttribute: Symbol<
    unsafe extern "C" fn(
        pi: *mut c_int,
        attrib: CUfunction_attribute,
        hfunc: CUfunction,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncGetAttribute", "cuFuncGetAttribute", Some("2.2"));

/// The C form of [`func_get_name`](crate::driver::func_get_name()).
pub static cuFuncGetName: Symbol<
    unsafe extern "C" fn(name: *mut *const c_char, hfunc: CUfunction) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncGetName", "cuFuncGetName", Some("12.3"));

/// The C form of [`func_get_param_info`](crate::driver::func_get_param_info()).
pub static cuFuncGetParamInfo: Symbol<
    unsafe extern "C" fn(
        func: CUfunction,
        paramIndex: usize,
        paramOffset: *mut usize,
        paramSize: *mut usize,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncGetParamInfo", "cuFuncGetParamInfo", Some("12.4"));

/// The C form of [`func_set_attribute`](crate::driver::func_set_attribute()).
pub static cuFuncSetAttribute: Symbol<
    unsafe extern "C" fn(
        hfunc: CUfunction,
        attrib: CUfunction_attribute,
        value: c_int,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuFuncSetAttribute", "cuFuncSetAttribute", Some("9.0"));

/// The C form of [`graph_destroy`](crate::driver::graph_destroy()).
pub static cuGraphDestroy: Symbol<unsafe extern "C" fn(hGraph: CUgraph) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuGraphDestroy",
    "cuGraphDestroy",
    Some("10.0"),
);

/// The C form of [`graph_exec_destroy`](crate::driver::graph_exec_destroy()).
pub static cuGraphExecDestroy: Symbol<
    unsafe extern "C" fn(hGraphExec: CUgraphExec) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphExecDestroy", "cuGraphExecDestroy", Some("10.0"));

/// The C form of [`graph_exec_update`](crate::driver::graph_exec_update()).
pub static cuGraphExecUpdate: Symbol<
    unsafe extern "C" fn(
        hGraphExec: CUgraphExec,
        hGraph: CUgraph,
        resultInfo: *mut CUgraphExecUpdateResultInfo,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphExecUpdate", "cuGraphExecUpdate_v2", Some("12.0"));

/// The C form of [`graph_instantiate`](crate::driver::graph_instantiate()).
pub static cuGraphInstantiate: Symbol<
    unsafe extern "C" fn(
        phGraphExec: *mut CUgraphExec,
        hGraph: CUgraph,
        flags: c_ulonglong,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuGraphInstantiate",
    "cuGraphInstantiateWithFlags",
    Some("11.4"),
);

/// The C form of [`graph_launch`](crate::driver::graph_launch()).
pub static cuGraphLaunch: Symbol<
    unsafe extern "C" fn(hGraphExec: CUgraphExec, hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuGraphLaunch", "cuGraphLaunch", Some("10.0"));

/// The C form of [`init`](crate::driver::init()).
pub static cuInit: Symbol<unsafe extern "C" fn(Flags: c_uint) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuInit",
    "cuInit",
    Some("2.0"),
);

/// The C form of [`launch_kernel`](crate::driver::launch_kernel()).
pub static cuLaunchKernel: Symbol<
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
> = Symbol::new(&LIBRARY, "cuLaunchKernel", "cuLaunchKernel", Some("4.0"));

/// The C form of [`launch_kernel_ex`](crate::driver::launch_kernel_ex()).
pub static cuLaunchKernelEx: Symbol<
    unsafe extern "C" fn(
        config: *const CUlaunchConfig,
        f: CUfunction,
        kernelParams: *mut *mut c_void,
        extra: *mut *mut c_void,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLaunchKernelEx", "cuLaunchKernelEx", Some("11.8"));

/// The C form of [`library_unload`](crate::driver::library_unload()).
pub static cuLibraryUnload: Symbol<
    unsafe extern "C" fn(library: CUlibrary) -> CUresult,
> = Symbol::new(&LIBRARY, "cuLibraryUnload", "cuLibraryUnload", Some("12.0"));

/// The C form of [`logs_register_callback`](crate::driver::logs_register_callback()).
pub static cuLogsRegisterCallback: Symbol<
    unsafe extern "C" fn(
        callbackFunc: CUlogsCallback,
        userData: *mut c_void,
        callback_out: *mut CUlogsCallbackHandle,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogsRegisterCallback",
    "cuLogsRegisterCallback",
    Some("12.9"),
);

/// The C form of [`logs_unregister_callback`](crate::driver::logs_unregister_callback()).
pub static cuLogsUnregisterCallback: Symbol<
    unsafe extern "C" fn(callback: CUlogsCallbackHandle) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuLogsUnregisterCallback",
    "cuLogsUnregisterCallback",
    Some("12.9"),
);

/// The C form of [`mem_alloc_from_pool_async`](crate::driver::mem_alloc_from_pool_async()).
pub static cuMemAllocFromPoolAsync: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytesize: usize,
        pool: CUmemoryPool,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemAllocFromPoolAsync",
    "cuMemAllocFromPoolAsync",
    Some("11.2"),
);

/// The C form of [`mem_free`](crate::driver::mem_free()).
pub static cuMemFree: Symbol<unsafe extern "C" fn(dptr: CUdeviceptr) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuMemFree",
    "cuMemFree_v2",
    Some("3.2"),
);

/// The C form of [`mem_free_async`](crate::driver::mem_free_async()).
pub static cuMemFreeAsync: Symbol<
    unsafe extern "C" fn(dptr: CUdeviceptr, hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemFreeAsync", "cuMemFreeAsync", Some("11.2"));

/// The C form of [`mem_free_host`](crate::driver::mem_free_host()).
pub static cuMemFreeHost: Symbol<unsafe extern "C" fn(p: *mut c_void) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuMemFreeHost",
    "cuMemFreeHost",
    Some("2.0"),
);

/// The C form of [`mem_get_info`](crate::driver::mem_get_info()).
pub static cuMemGetInfo: Symbol<
    unsafe extern "C" fn(free: *mut usize, total: *mut usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemGetInfo", "cuMemGetInfo_v2", Some("3.2"));

/// The C form of [`mem_host_alloc`](crate::driver::mem_host_alloc()).
pub static cuMemHostAlloc: Symbol<
    unsafe extern "C" fn(
        pp: *mut *mut c_void,
        bytesize: usize,
        Flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemHostAlloc", "cuMemHostAlloc", Some("2.2"));

/// The C form of [`mem_pool_create`](crate::driver::mem_pool_create()).
pub static cuMemPoolCreate: Symbol<
    unsafe extern "C" fn(
        pool: *mut CUmemoryPool,
        poolProps: *const CUmemPoolProps,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemPoolCreate", "cuMemPoolCreate", Some("11.2"));

/// The C form of [`mem_pool_destroy`](crate::driver::mem_pool_destroy()).
pub static cuMemPoolDestroy: Symbol<
    unsafe extern "C" fn(pool: CUmemoryPool) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemPoolDestroy", "cuMemPoolDestroy", Some("11.2"));

/// The C form of [`mem_pool_get_attribute`](crate::driver::mem_pool_get_attribute()).
pub static cuMemPoolGetAttribute: Symbol<
    unsafe extern "C" fn(
        pool: CUmemoryPool,
        attr: CUmemPool_attribute,
        value: *mut c_void,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemPoolGetAttribute",
    "cuMemPoolGetAttribute",
    Some("11.2"),
);

/// The C form of [`mem_pool_set_attribute`](crate::driver::mem_pool_set_attribute()).
pub static cuMemPoolSetAttribute: Symbol<
    unsafe extern "C" fn(
        pool: CUmemoryPool,
        attr: CUmemPool_attribute,
        value: *mut c_void,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMemPoolSetAttribute",
    "cuMemPoolSetAttribute",
    Some("11.2"),
);

/// The C form of [`mem_pool_trim_to`](crate::driver::mem_pool_trim_to()).
pub static cuMemPoolTrimTo: Symbol<
    unsafe extern "C" fn(pool: CUmemoryPool, minBytesToKeep: usize) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemPoolTrimTo", "cuMemPoolTrimTo", Some("11.2"));

/// The C form of [`mem_release`](crate::driver::mem_release()).
pub static cuMemRelease: Symbol<
    unsafe extern "C" fn(handle: CUmemGenericAllocationHandle) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemRelease", "cuMemRelease", Some("10.2"));

/// The C form of [`memcpy_async`](crate::driver::memcpy_async()).
pub static cuMemcpyAsync: Symbol<
    unsafe extern "C" fn(
        dst: CUdeviceptr,
        src: CUdeviceptr,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyAsync", "cuMemcpyAsync", Some("4.0"));

/// The C form of [`memcpy_dtoh_async`](crate::driver::memcpy_dtoh_async()).
pub static cuMemcpyDtoHAsync: Symbol<
    unsafe extern "C" fn(
        dstHost: *mut c_void,
        srcDevice: CUdeviceptr,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyDtoHAsync", "cuMemcpyDtoHAsync_v2", Some("3.2"));

/// The C form of [`memcpy_htod_async`](crate::driver::memcpy_htod_async()).
pub static cuMemcpyHtoDAsync: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        srcHost: *const c_void,
        ByteCount: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemcpyHtoDAsync", "cuMemcpyHtoDAsync_v2", Some("3.2"));

/// The C form of [`memset_d8_async`](crate::driver::memset_d8_async()).
pub static cuMemsetD8Async: Symbol<
    unsafe extern "C" fn(
        dstDevice: CUdeviceptr,
        uc: c_uchar,
        N: usize,
        hStream: CUstream,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuMemsetD8Async", "cuMemsetD8Async", Some("3.2"));

/// The C form of [`mipmapped_array_destroy`](crate::driver::mipmapped_array_destroy()).
pub static cuMipmappedArrayDestroy: Symbol<
    unsafe extern "C" fn(hMipmappedArray: CUmipmappedArray) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuMipmappedArrayDestroy",
    "cuMipmappedArrayDestroy",
    Some("5.0"),
);

/// The C form of [`module_enumerate_functions`](crate::driver::module_enumerate_functions()).
pub static cuModuleEnumerateFunctions: Symbol<
    unsafe extern "C" fn(
        functions: *mut CUfunction,
        numFunctions: c_uint,
        mod_: CUmodule,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuModuleEnumerateFunctions",
    "cuModuleEnumerateFunctions",
    Some("12.4"),
);

/// The C form of [`module_get_function`](crate::driver::module_get_function()).
pub static cuModuleGetFunction: Symbol<
    unsafe extern "C" fn(
        hfunc: *mut CUfunction,
        hmod: CUmodule,
        name: *const c_char,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuModuleGetFunction", "cuModuleGetFunction", Some("2.0"));

/// The C form of [`module_get_function_count`](crate::driver::module_get_function_count()).
pub static cuModuleGetFunctionCount: Symbol<
    unsafe extern "C" fn(count: *mut c_uint, mod_: CUmodule) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuModuleGetFunctionCount",
    "cuModuleGetFunctionCount",
    Some("12.4"),
);

/// The C form of [`module_get_global`](crate::driver::module_get_global()).
pub static cuModuleGetGlobal: Symbol<
    unsafe extern "C" fn(
        dptr: *mut CUdeviceptr,
        bytes: *mut usize,
        hmod: CUmodule,
        name: *const c_char,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuModuleGetGlobal", "cuModuleGetGlobal_v2", Some("3.2"));

/// The C form of [`module_load_data`](crate::driver::module_load_data()).
pub static cuModuleLoadData: Symbol<
    unsafe extern "C" fn(module: *mut CUmodule, image: *const c_void) -> CUresult,
> = Symbol::new(&LIBRARY, "cuModuleLoadData", "cuModuleLoadData", Some("2.0"));

/// The C form of [`module_load_data_ex`](crate::driver::module_load_data_ex()).
pub static cuModuleLoadDataEx: Symbol<
    unsafe extern "C" fn(
        module: *mut CUmodule,
        image: *const c_void,
        numOptions: c_uint,
        options: *mut CUjit_option,
        optionValues: *mut *mut c_void,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuModuleLoadDataEx", "cuModuleLoadDataEx", Some("2.1"));

/// The C form of [`module_unload`](crate::driver::module_unload()).
pub static cuModuleUnload: Symbol<unsafe extern "C" fn(hmod: CUmodule) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuModuleUnload",
    "cuModuleUnload",
    Some("2.0"),
);

/// The C form of [`occupancy_max_active_blocks_per_multiprocessor`](crate::driver::occupancy_max_active_blocks_per_multiprocessor()).
pub static cuOccupancyMaxActiveBlocksPerMultiprocessor: Symbol<
    unsafe extern "C" fn(
        numBlocks: *mut c_int,
        func: CUfunction,
        blockSize: c_int,
        dynamicSMemSize: usize,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuOccupancyMaxActiveBlocksPerMultiprocessor",
    "cuOccupancyMaxActiveBlocksPerMultiprocessor",
    Some("6.5"),
);

/// The C form of [`occupancy_max_potential_block_size`](crate::driver::occupancy_max_potential_block_size()).
pub static cuOccupancyMaxPotentialBlockSize: Symbol<
    unsafe extern "C" fn(
        minGridSize: *mut c_int,
        blockSize: *mut c_int,
        func: CUfunction,
        blockSizeToDynamicSMemSize: CUoccupancyB2DSize,
        dynamicSMemSize: usize,
        blockSizeLimit: c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuOccupancyMaxPotentialBlockSize",
    "cuOccupancyMaxPotentialBlockSize",
    Some("6.5"),
);

/// The C form of [`stream_add_callback`](crate::driver::stream_add_callback()).
pub static cuStreamAddCallback: Symbol<
    unsafe extern "C" fn(
        hStream: CUstream,
        callback: CUstreamCallback,
        userData: *mut c_void,
        flags: c_uint,
    ) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamAddCallback", "cuStreamAddCallback", Some("5.0"));

/// The C form of [`stream_begin_capture`](crate::driver::stream_begin_capture()).
pub static cuStreamBeginCapture: Symbol<
    unsafe extern "C" fn(hStream: CUstream, mode: CUstreamCaptureMode) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamBeginCapture",
    "cuStreamBeginCapture_v2",
    Some("10.1"),
);

/// The C form of [`stream_create`](crate::driver::stream_create()).
pub static cuStreamCreate: Symbol<
    unsafe extern "C" fn(phStream: *mut CUstream, Flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamCreate", "cuStreamCreate", Some("2.0"));

/// The C form of [`stream_create_with_priority`](crate::driver::stream_create_with_priority()).
pub static cuStreamCreateWithPriority: Symbol<
    unsafe extern "C" fn(
        phStream: *mut CUstream,
        flags: c_uint,
        priority: c_int,
    ) -> CUresult,
> = Symbol::new(
    &LIBRARY,
    "cuStreamCreateWithPriority",
    "cuStreamCreateWithPriority",
    Some("5.5"),
);

/// The C form of [`stream_destroy`](crate::driver::stream_destroy()).
pub static cuStreamDestroy: Symbol<
    unsafe extern "C" fn(hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamDestroy", "cuStreamDestroy_v2", Some("4.0"));

/// The C form of [`stream_end_capture`](crate::driver::stream_end_capture()).
pub static cuStreamEndCapture: Symbol<
    unsafe extern "C" fn(hStream: CUstream, phGraph: *mut CUgraph) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamEndCapture", "cuStreamEndCapture", Some("10.0"));

/// The C form of [`stream_query`](crate::driver::stream_query()).
pub static cuStreamQuery: Symbol<unsafe extern "C" fn(hStream: CUstream) -> CUresult> = Symbol::new(
    &LIBRARY,
    "cuStreamQuery",
    "cuStreamQuery",
    Some("2.0"),
);

/// The C form of [`stream_synchronize`](crate::driver::stream_synchronize()).
pub static cuStreamSynchronize: Symbol<
    unsafe extern "C" fn(hStream: CUstream) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamSynchronize", "cuStreamSynchronize", Some("2.0"));

/// The C form of [`stream_wait_event`](crate::driver::stream_wait_event()).
pub static cuStreamWaitEvent: Symbol<
    unsafe extern "C" fn(hStream: CUstream, hEvent: CUevent, Flags: c_uint) -> CUresult,
> = Symbol::new(&LIBRARY, "cuStreamWaitEvent", "cuStreamWaitEvent", Some("3.2"));

/// The C form of [`tensor_map_encode_tiled`](crate::driver::tensor_map_encode_tiled()).
pub static cuTensorMapEncodeTiled: Symbol<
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
> = Symbol::new(
    &LIBRARY,
    "cuTensorMapEncodeTiled",
    "cuTensorMapEncodeTiled",
    Some("12.0"),
);

/// The C form of [`AccessPolicyWindow`](crate::driver::AccessPolicyWindow).
pub type CUaccessPolicyWindow = CUaccessPolicyWindow_v1;

/// The C form of [`AccessPolicyWindow`](crate::driver::AccessPolicyWindow).
#[repr(C)]
pub struct CUaccessPolicyWindow_st {
    /// At offset 0.
    pub base_ptr: *mut c_void,
    /// At offset 8.
    pub num_bytes: usize,
    /// At offset 16.
    pub hitRatio: f32,
    /// At offset 20.
    pub hitProp: CUaccessProperty,
    /// At offset 24.
    pub missProp: CUaccessProperty,
}
copy!(CUaccessPolicyWindow_st);
layout!(
    CUaccessPolicyWindow_st, size = 32, align = 8, num_bytes = 8, hitRatio = 16, hitProp
    = 20, missProp = 24
);

/// The C form of [`AccessPolicyWindowV1`](crate::driver::AccessPolicyWindowV1).
pub type CUaccessPolicyWindow_v1 = CUaccessPolicyWindow_st;

/// The C form of [`AccessProperty`](crate::driver::AccessProperty).
pub type CUaccessProperty = CUaccessProperty_enum;

/// The C form of [`AccessProperty`](crate::driver::AccessProperty).
pub type CUaccessProperty_enum = c_uint;

/// The C form of [`Array`](crate::driver::Array).
pub type CUarray = *mut CUarray_st;

/// The C form of [`Array`](crate::driver::Array).
#[repr(C)]
pub struct CUarray_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`ClusterSchedulingPolicy`](crate::driver::ClusterSchedulingPolicy).
pub type CUclusterSchedulingPolicy = CUclusterSchedulingPolicy_enum;

/// The C form of [`ClusterSchedulingPolicy`](crate::driver::ClusterSchedulingPolicy).
pub type CUclusterSchedulingPolicy_enum = c_uint;

/// The C form of [`Context`](crate::driver::Context).
pub type CUcontext = *mut CUctx_st;

/// The C form of [`Context`](crate::driver::Context).
#[repr(C)]
pub struct CUctx_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Device`](crate::driver::Device).
pub type CUdevice = CUdevice_v1;

/// The C form of [`DeviceAttribute`](crate::driver::DeviceAttribute).
pub type CUdevice_attribute = CUdevice_attribute_enum;

/// The C form of [`DeviceAttribute`](crate::driver::DeviceAttribute).
pub type CUdevice_attribute_enum = c_uint;

/// The C form of [`DeviceV1`](crate::driver::DeviceV1).
pub type CUdevice_v1 = c_int;

/// The C form of [`DevicePtr`](crate::driver::DevicePtr).
pub type CUdeviceptr = CUdeviceptr_v2;

/// The C form of [`DevicePtr`](crate::driver::DevicePtr).
pub type CUdeviceptr_v2 = c_ulonglong;

/// The C form of [`Event`](crate::driver::Event).
pub type CUevent = *mut CUevent_st;

/// The C form of [`Function`](crate::driver::Function).
pub type CUfunction = *mut CUfunc_st;

/// The C form of [`FunctionAttribute`](crate::driver::FunctionAttribute).
pub type CUfunction_attribute = CUfunction_attribute_enum;

/// The C form of [`FunctionAttribute`](crate::driver::FunctionAttribute).
pub type CUfunction_attribute_enum = c_uint;

/// The C form of [`Graph`](crate::driver::Graph).
pub type CUgraph = *mut CUgraph_st;

/// The C form of [`GraphDeviceNode`](crate::driver::GraphDeviceNode).
pub type CUgraphDeviceNode = *mut CUgraphDeviceUpdatableNode_st;

/// The C form of [`GraphExec`](crate::driver::GraphExec).
pub type CUgraphExec = *mut CUgraphExec_st;

/// The C form of [`GraphExecUpdateResult`](crate::driver::GraphExecUpdateResult).
pub type CUgraphExecUpdateResult = CUgraphExecUpdateResult_enum;

/// The C form of [`GraphExecUpdateResultInfo`](crate::driver::GraphExecUpdateResultInfo).
pub type CUgraphExecUpdateResultInfo = CUgraphExecUpdateResultInfo_v1;

/// The C form of [`GraphExecUpdateResultInfo`](crate::driver::GraphExecUpdateResultInfo).
#[repr(C)]
pub struct CUgraphExecUpdateResultInfo_st {
    /// At offset 0.
    pub result: CUgraphExecUpdateResult,
    /// At offset 8.
    pub errorNode: CUgraphNode,
    /// At offset 16.
    pub errorFromNode: CUgraphNode,
}
copy!(CUgraphExecUpdateResultInfo_st);
layout!(
    CUgraphExecUpdateResultInfo_st, size = 24, align = 8, errorNode = 8, errorFromNode =
    16
);

/// The C form of [`GraphExecUpdateResultInfoV1`](crate::driver::GraphExecUpdateResultInfoV1).
pub type CUgraphExecUpdateResultInfo_v1 = CUgraphExecUpdateResultInfo_st;

/// The C form of [`GraphExecUpdateResult`](crate::driver::GraphExecUpdateResult).
pub type CUgraphExecUpdateResult_enum = c_uint;

/// The C form of [`GraphNode`](crate::driver::GraphNode).
pub type CUgraphNode = *mut CUgraphNode_st;

/// The C form of [`JitOption`](crate::driver::JitOption).
pub type CUjit_option = CUjit_option_enum;

/// The C form of [`JitOption`](crate::driver::JitOption).
pub type CUjit_option_enum = c_uint;

/// The C form of [`LaunchAttribute`](crate::driver::LaunchAttribute).
pub type CUlaunchAttribute = CUlaunchAttribute_st;

/// The C form of [`LaunchAttributeId`](crate::driver::LaunchAttributeId).
pub type CUlaunchAttributeID = CUlaunchAttributeID_enum;

/// The C form of [`LaunchAttributeId`](crate::driver::LaunchAttributeId).
pub type CUlaunchAttributeID_enum = c_uint;

/// The C form of [`LaunchAttributePortableClusterMode`](crate::driver::LaunchAttributePortableClusterMode).
pub type CUlaunchAttributePortableClusterMode = CUlaunchAttributePortableClusterMode_enum;

/// The C form of [`LaunchAttributePortableClusterMode`](crate::driver::LaunchAttributePortableClusterMode).
pub type CUlaunchAttributePortableClusterMode_enum = c_uint;

/// The C form of [`LaunchAttributeValue`](crate::driver::LaunchAttributeValue).
pub type CUlaunchAttributeValue = CUlaunchAttributeValue_union;

/// The C form of [`LaunchAttributeValue`](crate::driver::LaunchAttributeValue).
#[repr(C)]
pub union CUlaunchAttributeValue_union {
    /// At offset 0.
    pub pad: [c_char; 64],
    /// At offset 0.
    pub accessPolicyWindow: CUaccessPolicyWindow,
    /// At offset 0.
    pub cooperative: c_int,
    /// At offset 0.
    pub syncPolicy: CUsynchronizationPolicy,
    /// At offset 0.
    pub clusterDim: CUlaunchAttributeValue_union__clusterDim,
    /// At offset 0.
    pub clusterSchedulingPolicyPreference: CUclusterSchedulingPolicy,
    /// At offset 0.
    pub programmaticStreamSerializationAllowed: c_int,
    /// At offset 0.
    pub programmaticEvent: CUlaunchAttributeValue_union__programmaticEvent,
    /// At offset 0.
    pub launchCompletionEvent: CUlaunchAttributeValue_union__launchCompletionEvent,
    /// At offset 0.
    pub priority: c_int,
    /// At offset 0.
    pub memSyncDomainMap: CUlaunchMemSyncDomainMap,
    /// At offset 0.
    pub memSyncDomain: CUlaunchMemSyncDomain,
    /// At offset 0.
    pub preferredClusterDim: CUlaunchAttributeValue_union__preferredClusterDim,
    /// At offset 0.
    pub deviceUpdatableKernelNode: CUlaunchAttributeValue_union__deviceUpdatableKernelNode,
    /// At offset 0.
    pub sharedMemCarveout: c_uint,
    /// At offset 0.
    pub nvlinkUtilCentricScheduling: c_uint,
    /// At offset 0.
    pub portableClusterSizeMode: CUlaunchAttributePortableClusterMode,
    /// At offset 0.
    pub sharedMemoryMode: CUsharedMemoryMode,
}
copy!(CUlaunchAttributeValue_union);
layout!(CUlaunchAttributeValue_union, size = 64, align = 8);

/// The C form of [`LaunchAttributeValueClusterDim`](crate::driver::LaunchAttributeValueClusterDim).
#[repr(C)]
pub struct CUlaunchAttributeValue_union__clusterDim {
    /// At offset 0.
    pub x: c_uint,
    /// At offset 4.
    pub y: c_uint,
    /// At offset 8.
    pub z: c_uint,
}
copy!(CUlaunchAttributeValue_union__clusterDim);
layout!(CUlaunchAttributeValue_union__clusterDim, size = 12, align = 4, y = 4, z = 8);

/// The C form of [`LaunchAttributeValueDeviceUpdatableKernelNode`](crate::driver::LaunchAttributeValueDeviceUpdatableKernelNode).
#[repr(C)]
pub struct CUlaunchAttributeValue_union__deviceUpdatableKernelNode {
    /// At offset 0.
    pub deviceUpdatable: c_int,
    /// At offset 8.
    pub devNode: CUgraphDeviceNode,
}
copy!(CUlaunchAttributeValue_union__deviceUpdatableKernelNode);
layout!(
    CUlaunchAttributeValue_union__deviceUpdatableKernelNode, size = 16, align = 8,
    devNode = 8
);

/// The C form of [`LaunchAttributeValueLaunchCompletionEvent`](crate::driver::LaunchAttributeValueLaunchCompletionEvent).
#[repr(C)]
pub struct CUlaunchAttributeValue_union__launchCompletionEvent {
    /// At offset 0.
    pub event: CUevent,
    /// At offset 8.
    pub flags: c_int,
}
copy!(CUlaunchAttributeValue_union__launchCompletionEvent);
layout!(
    CUlaunchAttributeValue_union__launchCompletionEvent, size = 16, align = 8, flags = 8
);

/// The C form of [`LaunchAttributeValuePreferredClusterDim`](crate::driver::LaunchAttributeValuePreferredClusterDim).
#[repr(C)]
pub struct CUlaunchAttributeValue_union__preferredClusterDim {
    /// At offset 0.
    pub x: c_uint,
    /// At offset 4.
    pub y: c_uint,
    /// At offset 8.
    pub z: c_uint,
}
copy!(CUlaunchAttributeValue_union__preferredClusterDim);
layout!(
    CUlaunchAttributeValue_union__preferredClusterDim, size = 12, align = 4, y = 4, z = 8
);

/// The C form of [`LaunchAttributeValueProgrammaticEvent`](crate::driver::LaunchAttributeValueProgrammaticEvent).
#[repr(C)]
pub struct CUlaunchAttributeValue_union__programmaticEvent {
    /// At offset 0.
    pub event: CUevent,
    /// At offset 8.
    pub flags: c_int,
    /// At offset 12.
    pub triggerAtBlockStart: c_int,
}
copy!(CUlaunchAttributeValue_union__programmaticEvent);
layout!(
    CUlaunchAttributeValue_union__programmaticEvent, size = 16, align = 8, flags = 8,
    triggerAtBlockStart = 12
);

/// The C form of [`LaunchAttribute`](crate::driver::LaunchAttribute).
#[repr(C)]
pub struct CUlaunchAttribute_st {
    /// At offset 0.
    pub id: CUlaunchAttributeID,
    /// At offset 4.
    pub pad: [c_char; 4],
    /// At offset 8.
    pub value: CUlaunchAttributeValue,
}
copy!(CUlaunchAttribute_st);
layout!(CUlaunchAttribute_st, size = 72, align = 8, pad = 4, value = 8);

/// The C form of [`LaunchConfig`](crate::driver::LaunchConfig).
pub type CUlaunchConfig = CUlaunchConfig_st;

/// The C form of [`LaunchConfig`](crate::driver::LaunchConfig).
#[repr(C)]
pub struct CUlaunchConfig_st {
    /// At offset 0.
    pub gridDimX: c_uint,
    /// At offset 4.
    pub gridDimY: c_uint,
    /// At offset 8.
    pub gridDimZ: c_uint,
    /// At offset 12.
    pub blockDimX: c_uint,
    /// At offset 16.
    pub blockDimY: c_uint,
    /// At offset 20.
    pub blockDimZ: c_uint,
    /// At offset 24.
    pub sharedMemBytes: c_uint,
    /// At offset 32.
    pub hStream: CUstream,
    /// At offset 40.
    pub attrs: *mut CUlaunchAttribute,
    /// At offset 48.
    pub numAttrs: c_uint,
}
copy!(CUlaunchConfig_st);
layout!(
    CUlaunchConfig_st, size = 56, align = 8, gridDimY = 4, gridDimZ = 8, blockDimX = 12,
    blockDimY = 16, blockDimZ = 20, sharedMemBytes = 24, hStream = 32, attrs = 40,
    numAttrs = 48
);

/// The C form of [`LaunchMemSyncDomain`](crate::driver::LaunchMemSyncDomain).
pub type CUlaunchMemSyncDomain = CUlaunchMemSyncDomain_enum;

/// The C form of [`LaunchMemSyncDomainMap`](crate::driver::LaunchMemSyncDomainMap).
pub type CUlaunchMemSyncDomainMap = CUlaunchMemSyncDomainMap_st;

/// The C form of [`LaunchMemSyncDomainMap`](crate::driver::LaunchMemSyncDomainMap).
#[repr(C)]
pub struct CUlaunchMemSyncDomainMap_st {
    /// At offset 0.
    pub default_: c_uchar,
    /// At offset 1.
    pub remote: c_uchar,
}
copy!(CUlaunchMemSyncDomainMap_st);
layout!(CUlaunchMemSyncDomainMap_st, size = 2, align = 1, remote = 1);

/// The C form of [`LaunchMemSyncDomain`](crate::driver::LaunchMemSyncDomain).
pub type CUlaunchMemSyncDomain_enum = c_uint;

/// The C form of [`Library`](crate::driver::Library).
pub type CUlibrary = *mut CUlib_st;

/// The C form of [`LogLevel`](crate::driver::LogLevel).
pub type CUlogLevel = CUlogLevel_enum;

/// The C form of [`LogLevel`](crate::driver::LogLevel).
pub type CUlogLevel_enum = c_uint;

/// The C form of [`LogsCallback`](crate::driver::LogsCallback).
pub type CUlogsCallback = Option<
    unsafe extern "C" fn(
        data: *mut c_void,
        logLevel: CUlogLevel,
        message: *mut c_char,
        length: usize,
    ),
>;

/// The C form of [`LogsCallbackHandle`](crate::driver::LogsCallbackHandle).
pub type CUlogsCallbackHandle = *mut CUlogsCallbackEntry_st;

/// The C form of [`MemAllocationHandleType`](crate::driver::MemAllocationHandleType).
pub type CUmemAllocationHandleType = CUmemAllocationHandleType_enum;

/// The C form of [`MemAllocationHandleType`](crate::driver::MemAllocationHandleType).
pub type CUmemAllocationHandleType_enum = c_uint;

/// The C form of [`MemAllocationType`](crate::driver::MemAllocationType).
pub type CUmemAllocationType = CUmemAllocationType_enum;

/// The C form of [`MemAllocationType`](crate::driver::MemAllocationType).
pub type CUmemAllocationType_enum = c_uint;

/// The C form of [`MemGenericAllocationHandle`](crate::driver::MemGenericAllocationHandle).
pub type CUmemGenericAllocationHandle = CUmemGenericAllocationHandle_v1;

/// The C form of [`MemGenericAllocationHandleV1`](crate::driver::MemGenericAllocationHandleV1).
pub type CUmemGenericAllocationHandle_v1 = c_ulonglong;

/// The C form of [`MemLocation`](crate::driver::MemLocation).
pub type CUmemLocation = CUmemLocation_v1;

/// The C form of [`MemLocationType`](crate::driver::MemLocationType).
pub type CUmemLocationType = CUmemLocationType_enum;

/// The C form of [`MemLocationType`](crate::driver::MemLocationType).
pub type CUmemLocationType_enum = c_uint;

/// The C form of [`MemLocation`](crate::driver::MemLocation).
#[repr(C)]
pub struct CUmemLocation_st {
    /// At offset 0.
    pub type_: CUmemLocationType,
    /// At offset 4.
    pub __anon1: CUmemLocation_st__anon1,
}
copy!(CUmemLocation_st);
layout!(CUmemLocation_st, size = 8, align = 4, __anon1 = 4);

/// The C form of [`MemLocationAnon1`](crate::driver::MemLocationAnon1).
#[repr(C)]
pub union CUmemLocation_st__anon1 {
    /// At offset 0.
    pub id: c_int,
    /// At offset 0.
    pub localized: CUmemLocation_st__anon1__localized,
}
copy!(CUmemLocation_st__anon1);
layout!(CUmemLocation_st__anon1, size = 4, align = 4);

/// The C form of [`MemLocationAnon1Localized`](crate::driver::MemLocationAnon1Localized).
#[repr(C)]
pub struct CUmemLocation_st__anon1__localized {
    /// At offset 0.
    pub deviceId: c_uchar,
    /// At offset 1.
    pub localityDomainId: c_uchar,
}
copy!(CUmemLocation_st__anon1__localized);
layout!(CUmemLocation_st__anon1__localized, size = 2, align = 1, localityDomainId = 1);

/// The C form of [`MemLocationV1`](crate::driver::MemLocationV1).
pub type CUmemLocation_v1 = CUmemLocation_st;

/// The C form of [`MemPoolProps`](crate::driver::MemPoolProps).
pub type CUmemPoolProps = CUmemPoolProps_v1;

/// The C form of [`MemPoolProps`](crate::driver::MemPoolProps).
#[repr(C)]
pub struct CUmemPoolProps_st {
    /// At offset 0.
    pub allocType: CUmemAllocationType,
    /// At offset 4.
    pub handleTypes: CUmemAllocationHandleType,
    /// At offset 8.
    pub location: CUmemLocation,
    /// At offset 16.
    pub win32SecurityAttributes: *mut c_void,
    /// At offset 24.
    pub maxSize: usize,
    /// At offset 32.
    pub usage: c_ushort,
    /// At offset 34.
    pub gpuDirectRDMACapable: c_uchar,
    /// At offset 35.
    pub reserved: [c_uchar; 53],
}
copy!(CUmemPoolProps_st);
layout!(
    CUmemPoolProps_st, size = 88, align = 8, handleTypes = 4, location = 8,
    win32SecurityAttributes = 16, maxSize = 24, usage = 32, gpuDirectRDMACapable = 34,
    reserved = 35
);

/// The C form of [`MemPoolPropsV1`](crate::driver::MemPoolPropsV1).
pub type CUmemPoolProps_v1 = CUmemPoolProps_st;

/// The C form of [`MemPoolAttribute`](crate::driver::MemPoolAttribute).
pub type CUmemPool_attribute = CUmemPool_attribute_enum;

/// The C form of [`MemPoolAttribute`](crate::driver::MemPoolAttribute).
pub type CUmemPool_attribute_enum = c_uint;

/// The C form of [`MemoryPool`](crate::driver::MemoryPool).
pub type CUmemoryPool = *mut CUmemPoolHandle_st;

/// The C form of [`MipmappedArray`](crate::driver::MipmappedArray).
pub type CUmipmappedArray = *mut CUmipmappedArray_st;

/// The C form of [`MipmappedArray`](crate::driver::MipmappedArray).
#[repr(C)]
pub struct CUmipmappedArray_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Module`](crate::driver::Module).
#[repr(C)]
pub struct CUmod_st {
    _opaque: std::marker::PhantomData<(*mut u8, std::marker::PhantomPinned)>,
}

/// The C form of [`Module`](crate::driver::Module).
pub type CUmodule = *mut CUmod_st;

/// The C form of [`OccupancyB2dSize`](crate::driver::OccupancyB2dSize).
pub type CUoccupancyB2DSize = Option<unsafe extern "C" fn(blockSize: c_int) -> usize>;

/// The C form of [`Status`](crate::driver::Status).
pub type CUresult = cudaError_enum;

/// The C form of [`SharedMemoryMode`](crate::driver::SharedMemoryMode).
pub type CUsharedMemoryMode = CUsharedMemoryMode_enum;

/// The C form of [`SharedMemoryMode`](crate::driver::SharedMemoryMode).
pub type CUsharedMemoryMode_enum = c_uint;

/// The C form of [`Stream`](crate::driver::Stream).
pub type CUstream = *mut CUstream_st;

/// The C form of [`StreamCallback`](crate::driver::StreamCallback).
pub type CUstreamCallback = Option<
    unsafe extern "C" fn(hStream: CUstream, status: CUresult, userData: *mut c_void),
>;

/// The C form of [`StreamCaptureMode`](crate::driver::StreamCaptureMode).
pub type CUstreamCaptureMode = CUstreamCaptureMode_enum;

/// The C form of [`StreamCaptureMode`](crate::driver::StreamCaptureMode).
pub type CUstreamCaptureMode_enum = c_uint;

/// The C form of [`SynchronizationPolicy`](crate::driver::SynchronizationPolicy).
pub type CUsynchronizationPolicy = CUsynchronizationPolicy_enum;

/// The C form of [`SynchronizationPolicy`](crate::driver::SynchronizationPolicy).
pub type CUsynchronizationPolicy_enum = c_uint;

/// The C form of [`TensorMap`](crate::driver::TensorMap).
pub type CUtensorMap = CUtensorMap_st;

/// The C form of [`TensorMapDataType`](crate::driver::TensorMapDataType).
pub type CUtensorMapDataType = CUtensorMapDataType_enum;

/// The C form of [`TensorMapDataType`](crate::driver::TensorMapDataType).
pub type CUtensorMapDataType_enum = c_uint;

/// The C form of [`TensorMapFloatOobFill`](crate::driver::TensorMapFloatOobFill).
pub type CUtensorMapFloatOOBfill = CUtensorMapFloatOOBfill_enum;

/// The C form of [`TensorMapFloatOobFill`](crate::driver::TensorMapFloatOobFill).
pub type CUtensorMapFloatOOBfill_enum = c_uint;

/// The C form of [`TensorMapInterleave`](crate::driver::TensorMapInterleave).
pub type CUtensorMapInterleave = CUtensorMapInterleave_enum;

/// The C form of [`TensorMapInterleave`](crate::driver::TensorMapInterleave).
pub type CUtensorMapInterleave_enum = c_uint;

/// The C form of [`TensorMapL2Promotion`](crate::driver::TensorMapL2Promotion).
pub type CUtensorMapL2promotion = CUtensorMapL2promotion_enum;

/// The C form of [`TensorMapL2Promotion`](crate::driver::TensorMapL2Promotion).
pub type CUtensorMapL2promotion_enum = c_uint;

/// The C form of [`TensorMapSwizzle`](crate::driver::TensorMapSwizzle).
pub type CUtensorMapSwizzle = CUtensorMapSwizzle_enum;

/// The C form of [`TensorMapSwizzle`](crate::driver::TensorMapSwizzle).
pub type CUtensorMapSwizzle_enum = c_uint;

/// The C form of [`TensorMap`](crate::driver::TensorMap).
#[repr(C, align(128))]
pub struct CUtensorMap_st {
    /// At offset 0.
    pub opaque: [cuuint64_t; 16],
}
copy!(CUtensorMap_st);
layout!(CUtensorMap_st, size = 128, align = 128);

/// The C form of [`Uuid`](crate::driver::Uuid).
pub type CUuuid = CUuuid_st;

/// The C form of [`Status`](crate::driver::Status).
pub type cudaError_enum = c_uint;

/// The C type `cuuint32_t`.
pub type cuuint32_t = u32;

/// The C type `cuuint64_t`.
pub type cuuint64_t = u64;
