// Written by doxybind. Do not edit: change the configuration and generate it again.

//! The C functions.

use super::*;

use crate::nccl::LIBRARY;

/// The C form of [`all_gather`](crate::nccl::all_gather()).
pub static ncclAllGather: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        sendcount: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclAllGather", "ncclAllGather", None);

/// The C form of [`all_gather_config`](crate::nccl::all_gather_config()).
pub static ncclAllGatherConfig: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        sendcount: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclAllGatherConfig", "ncclAllGatherConfig", None);

/// The C form of [`all_reduce`](crate::nccl::all_reduce()).
pub static ncclAllReduce: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclAllReduce", "ncclAllReduce", None);

/// The C form of [`all_reduce_config`](crate::nccl::all_reduce_config()).
pub static ncclAllReduceConfig: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclAllReduceConfig", "ncclAllReduceConfig", None);

/// The C form of [`all_to_all`](crate::nccl::all_to_all()).
pub static ncclAlltoAll: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclAlltoAll", "ncclAlltoAll", None);

/// The C form of [`all_to_all_config`](crate::nccl::all_to_all_config()).
pub static ncclAlltoAllConfig: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclAlltoAllConfig", "ncclAlltoAllConfig", None);

/// The C form of [`bcast`](crate::nccl::bcast()).
pub static ncclBcast: Symbol<
    unsafe extern "C" fn(
        buff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclBcast", "ncclBcast", None);

/// The C form of [`broadcast`](crate::nccl::broadcast()).
pub static ncclBroadcast: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclBroadcast", "ncclBroadcast", None);

/// The C form of [`broadcast_config`](crate::nccl::broadcast_config()).
pub static ncclBroadcastConfig: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclBroadcastConfig", "ncclBroadcastConfig", None);

/// The C form of [`comm_abort`](crate::nccl::comm_abort()).
pub static ncclCommAbort: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommAbort", "ncclCommAbort", None);

/// The C form of [`comm_count`](crate::nccl::comm_count()).
pub static ncclCommCount: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, count: *mut c_int) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommCount", "ncclCommCount", None);

/// The C form of [`comm_cu_device`](crate::nccl::comm_cu_device()).
pub static ncclCommCuDevice: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, device: *mut c_int) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommCuDevice", "ncclCommCuDevice", None);

/// The C form of [`comm_deregister`](crate::nccl::comm_deregister()).
pub static ncclCommDeregister: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, handle: *mut c_void) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommDeregister", "ncclCommDeregister", None);

/// The C form of [`comm_destroy`](crate::nccl::comm_destroy()).
pub static ncclCommDestroy: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommDestroy", "ncclCommDestroy", None);

/// The C form of [`comm_finalize`](crate::nccl::comm_finalize()).
pub static ncclCommFinalize: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommFinalize", "ncclCommFinalize", None);

/// The C form of [`comm_get_async_error`](crate::nccl::comm_get_async_error()).
pub static ncclCommGetAsyncError: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, asyncError: *mut ncclResult_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommGetAsyncError", "ncclCommGetAsyncError", None);

/// The C form of [`comm_get_unique_id`](crate::nccl::comm_get_unique_id()).
pub static ncclCommGetUniqueId: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, uniqueId: *mut ncclUniqueId) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommGetUniqueId", "ncclCommGetUniqueId", None);

/// The C form of [`comm_grow`](crate::nccl::comm_grow()).
pub static ncclCommGrow: Symbol<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        nRanks: c_int,
        uniqueId: *const ncclUniqueId,
        rank: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommGrow", "ncclCommGrow", None);

/// The C form of [`comm_init_all`](crate::nccl::comm_init_all()).
pub static ncclCommInitAll: Symbol<
    unsafe extern "C" fn(
        comm: *mut ncclComm_t,
        ndev: c_int,
        devlist: *const c_int,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommInitAll", "ncclCommInitAll", None);

/// The C form of [`comm_init_rank`](crate::nccl::comm_init_rank()).
pub static ncclCommInitRank: Symbol<
    unsafe extern "C" fn(
        comm: *mut ncclComm_t,
        nranks: c_int,
        commId: ncclUniqueId,
        rank: c_int,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommInitRank", "ncclCommInitRank", None);

/// The C form of [`comm_init_rank_config`](crate::nccl::comm_init_rank_config()).
pub static ncclCommInitRankConfig: Symbol<
    unsafe extern "C" fn(
        comm: *mut ncclComm_t,
        nranks: c_int,
        commId: ncclUniqueId,
        rank: c_int,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommInitRankConfig", "ncclCommInitRankConfig", None);

/// The C form of [`comm_init_rank_scalable`](crate::nccl::comm_init_rank_scalable()).
pub static ncclCommInitRankScalable: Symbol<
    unsafe extern "C" fn(
        newcomm: *mut ncclComm_t,
        nranks: c_int,
        myrank: c_int,
        nId: c_int,
        commIds: *mut ncclUniqueId,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommInitRankScalable", "ncclCommInitRankScalable", None);

/// The C form of [`comm_mem_stats`](crate::nccl::comm_mem_stats()).
pub static ncclCommMemStats: Symbol<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        stat: ncclCommMemStat_t,
        value: *mut u64,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommMemStats", "ncclCommMemStats", None);

/// The C form of [`comm_register`](crate::nccl::comm_register()).
pub static ncclCommRegister: Symbol<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        buff: *mut c_void,
        size: usize,
        handle: *mut *mut c_void,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommRegister", "ncclCommRegister", None);

/// The C form of [`comm_resume`](crate::nccl::comm_resume()).
pub static ncclCommResume: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommResume", "ncclCommResume", None);

/// The C form of [`comm_revoke`](crate::nccl::comm_revoke()).
pub static ncclCommRevoke: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, revokeFlags: c_int) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommRevoke", "ncclCommRevoke", None);

/// The C form of [`comm_shrink`](crate::nccl::comm_shrink()).
pub static ncclCommShrink: Symbol<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        excludeRanksList: *mut c_int,
        excludeRanksCount: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
        shrinkFlags: c_int,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommShrink", "ncclCommShrink", None);

/// The C form of [`comm_split`](crate::nccl::comm_split()).
pub static ncclCommSplit: Symbol<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        color: c_int,
        key: c_int,
        newcomm: *mut ncclComm_t,
        config: *mut ncclConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommSplit", "ncclCommSplit", None);

/// The C form of [`comm_suspend`](crate::nccl::comm_suspend()).
pub static ncclCommSuspend: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, flags: c_int) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommSuspend", "ncclCommSuspend", None);

/// The C form of [`comm_user_rank`](crate::nccl::comm_user_rank()).
pub static ncclCommUserRank: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, rank: *mut c_int) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommUserRank", "ncclCommUserRank", None);

/// The C form of [`comm_window_deregister`](crate::nccl::comm_window_deregister()).
pub static ncclCommWindowDeregister: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t, win: ncclWindow_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommWindowDeregister", "ncclCommWindowDeregister", None);

/// The C form of [`comm_window_register`](crate::nccl::comm_window_register()).
pub static ncclCommWindowRegister: Symbol<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        buff: *mut c_void,
        size: usize,
        win: *mut ncclWindow_t,
        winFlags: c_int,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclCommWindowRegister", "ncclCommWindowRegister", None);

/// The C form of [`gather`](crate::nccl::gather()).
pub static ncclGather: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclGather", "ncclGather", None);

/// The C form of [`gather_config`](crate::nccl::gather_config()).
pub static ncclGatherConfig: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclGatherConfig", "ncclGatherConfig", None);

/// The C form of [`get_error_string`](crate::nccl::get_error_string()).
pub static ncclGetErrorString: Symbol<
    unsafe extern "C" fn(result: ncclResult_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "ncclGetErrorString", "ncclGetErrorString", None);

/// The C form of [`get_last_error`](crate::nccl::get_last_error()).
pub static ncclGetLastError: Symbol<
    unsafe extern "C" fn(comm: ncclComm_t) -> *const c_char,
> = Symbol::new(&LIBRARY, "ncclGetLastError", "ncclGetLastError", None);

/// The C form of [`get_unique_id`](crate::nccl::get_unique_id()).
pub static ncclGetUniqueId: Symbol<
    unsafe extern "C" fn(uniqueId: *mut ncclUniqueId) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclGetUniqueId", "ncclGetUniqueId", None);

/// The C form of [`get_version`](crate::nccl::get_version()).
pub static ncclGetVersion: Symbol<
    unsafe extern "C" fn(version: *mut c_int) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclGetVersion", "ncclGetVersion", None);

/// The C form of [`group_end`](crate::nccl::group_end()).
pub static ncclGroupEnd: Symbol<unsafe extern "C" fn() -> ncclResult_t> = Symbol::new(
    &LIBRARY,
    "ncclGroupEnd",
    "ncclGroupEnd",
    None,
);

/// The C form of [`group_simulate_end`](crate::nccl::group_simulate_end()).
pub static ncclGroupSimulateEnd: Symbol<
    unsafe extern "C" fn(simInfo: *mut ncclSimInfo_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclGroupSimulateEnd", "ncclGroupSimulateEnd", None);

/// The C form of [`group_start`](crate::nccl::group_start()).
pub static ncclGroupStart: Symbol<unsafe extern "C" fn() -> ncclResult_t> = Symbol::new(
    &LIBRARY,
    "ncclGroupStart",
    "ncclGroupStart",
    None,
);

/// The C form of [`mem_alloc`](crate::nccl::mem_alloc()).
pub static ncclMemAlloc: Symbol<
    unsafe extern "C" fn(ptr: *mut *mut c_void, size: usize) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclMemAlloc", "ncclMemAlloc", None);

/// The C form of [`mem_free`](crate::nccl::mem_free()).
pub static ncclMemFree: Symbol<unsafe extern "C" fn(ptr: *mut c_void) -> ncclResult_t> = Symbol::new(
    &LIBRARY,
    "ncclMemFree",
    "ncclMemFree",
    None,
);

/// The C form of [`param_bind`](crate::nccl::param_bind()).
pub static ncclParamBind: Symbol<
    unsafe extern "C" fn(out: *mut ncclParamHandle_t, key: *const c_char) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamBind", "ncclParamBind", None);

/// The C form of [`param_dump_all`](crate::nccl::param_dump_all()).
pub static ncclParamDumpAll: Symbol<unsafe extern "C" fn()> = Symbol::new(
    &LIBRARY,
    "ncclParamDumpAll",
    "ncclParamDumpAll",
    None,
);

/// The C form of [`param_get`](crate::nccl::param_get()).
pub static ncclParamGet: Symbol<
    unsafe extern "C" fn(
        h: ncclParamHandle_t,
        out: *mut c_void,
        maxLen: c_int,
        len: *mut c_int,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGet", "ncclParamGet", None);

/// The C form of [`param_get_all_parameter_keys`](crate::nccl::param_get_all_parameter_keys()).
pub static ncclParamGetAllParameterKeys: Symbol<
    unsafe extern "C" fn(
        table: *mut *mut *const c_char,
        tableLen: *mut c_int,
    ) -> ncclResult_t,
> = Symbol::new(
    &LIBRARY,
    "ncclParamGetAllParameterKeys",
    "ncclParamGetAllParameterKeys",
    None,
);

/// The C form of [`param_get_i16`](crate::nccl::param_get_i16()).
pub static ncclParamGetI16: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut i16) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetI16", "ncclParamGetI16", None);

/// The C form of [`param_get_i32`](crate::nccl::param_get_i32()).
pub static ncclParamGetI32: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut i32) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetI32", "ncclParamGetI32", None);

/// The C form of [`param_get_i64`](crate::nccl::param_get_i64()).
pub static ncclParamGetI64: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut i64) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetI64", "ncclParamGetI64", None);

/// The C form of [`param_get_i8`](crate::nccl::param_get_i8()).
pub static ncclParamGetI8: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut i8) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetI8", "ncclParamGetI8", None);

/// The C form of [`param_get_parameter`](crate::nccl::param_get_parameter()).
pub static ncclParamGetParameter: Symbol<
    unsafe extern "C" fn(
        key: *const c_char,
        value: *mut *const c_char,
        valueLen: *mut c_int,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetParameter", "ncclParamGetParameter", None);

/// The C form of [`param_get_str`](crate::nccl::param_get_str()).
pub static ncclParamGetStr: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut *const c_char) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetStr", "ncclParamGetStr", None);

/// The C form of [`param_get_u16`](crate::nccl::param_get_u16()).
pub static ncclParamGetU16: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut u16) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetU16", "ncclParamGetU16", None);

/// The C form of [`param_get_u32`](crate::nccl::param_get_u32()).
pub static ncclParamGetU32: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut u32) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetU32", "ncclParamGetU32", None);

/// The C form of [`param_get_u64`](crate::nccl::param_get_u64()).
pub static ncclParamGetU64: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut u64) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetU64", "ncclParamGetU64", None);

/// The C form of [`param_get_u8`](crate::nccl::param_get_u8()).
pub static ncclParamGetU8: Symbol<
    unsafe extern "C" fn(h: ncclParamHandle_t, out: *mut u8) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclParamGetU8", "ncclParamGetU8", None);

/// The C form of [`put_signal`](crate::nccl::put_signal()).
pub static ncclPutSignal: Symbol<
    unsafe extern "C" fn(
        localbuff: *const c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        peerWin: ncclWindow_t,
        peerWinOffset: usize,
        sigIdx: c_int,
        ctx: c_int,
        flags: c_uint,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclPutSignal", "ncclPutSignal", None);

/// The C form of [`recv`](crate::nccl::recv()).
pub static ncclRecv: Symbol<
    unsafe extern "C" fn(
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclRecv", "ncclRecv", None);

/// The C form of [`red_op_create_pre_mul_sum`](crate::nccl::red_op_create_pre_mul_sum()).
pub static ncclRedOpCreatePreMulSum: Symbol<
    unsafe extern "C" fn(
        op: *mut ncclRedOp_t,
        scalar: *mut c_void,
        datatype: ncclDataType_t,
        residence: ncclScalarResidence_t,
        comm: ncclComm_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclRedOpCreatePreMulSum", "ncclRedOpCreatePreMulSum", None);

/// The C form of [`red_op_destroy`](crate::nccl::red_op_destroy()).
pub static ncclRedOpDestroy: Symbol<
    unsafe extern "C" fn(op: ncclRedOp_t, comm: ncclComm_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclRedOpDestroy", "ncclRedOpDestroy", None);

/// The C form of [`reduce`](crate::nccl::reduce()).
pub static ncclReduce: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclReduce", "ncclReduce", None);

/// The C form of [`reduce_config`](crate::nccl::reduce_config()).
pub static ncclReduceConfig: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclReduceConfig", "ncclReduceConfig", None);

/// The C form of [`reduce_scatter`](crate::nccl::reduce_scatter()).
pub static ncclReduceScatter: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        recvcount: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclReduceScatter", "ncclReduceScatter", None);

/// The C form of [`reduce_scatter_config`](crate::nccl::reduce_scatter_config()).
pub static ncclReduceScatterConfig: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        recvcount: usize,
        datatype: ncclDataType_t,
        op: ncclRedOp_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclReduceScatterConfig", "ncclReduceScatterConfig", None);

/// The C form of [`scatter`](crate::nccl::scatter()).
pub static ncclScatter: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclScatter", "ncclScatter", None);

/// The C form of [`scatter_config`](crate::nccl::scatter_config()).
pub static ncclScatterConfig: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        recvbuff: *mut c_void,
        count: usize,
        datatype: ncclDataType_t,
        root: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
        config: *const ncclCollConfig_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclScatterConfig", "ncclScatterConfig", None);

/// The C form of [`send`](crate::nccl::send()).
pub static ncclSend: Symbol<
    unsafe extern "C" fn(
        sendbuff: *const c_void,
        count: usize,
        datatype: ncclDataType_t,
        peer: c_int,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclSend", "ncclSend", None);

/// The C form of [`set_encryption`](crate::nccl::set_encryption()).
pub static ncclSetEncryption: Symbol<
    unsafe extern "C" fn(config: *const ncclEncryptionConfig_t) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclSetEncryption", "ncclSetEncryption", None);

/// The C form of [`signal`](crate::nccl::signal()).
pub static ncclSignal: Symbol<
    unsafe extern "C" fn(
        peer: c_int,
        sigIdx: c_int,
        ctx: c_int,
        flags: c_uint,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclSignal", "ncclSignal", None);

/// The C form of [`wait_signal`](crate::nccl::wait_signal()).
pub static ncclWaitSignal: Symbol<
    unsafe extern "C" fn(
        nDesc: c_int,
        signalDescs: *mut ncclWaitSignalDesc_t,
        comm: ncclComm_t,
        stream: cudaStream_t,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclWaitSignal", "ncclWaitSignal", None);

/// The C form of [`win_get_user_ptr`](crate::nccl::win_get_user_ptr()).
pub static ncclWinGetUserPtr: Symbol<
    unsafe extern "C" fn(
        comm: ncclComm_t,
        win: ncclWindow_t,
        outUserPtr: *mut *mut c_void,
    ) -> ncclResult_t,
> = Symbol::new(&LIBRARY, "ncclWinGetUserPtr", "ncclWinGetUserPtr", None);
